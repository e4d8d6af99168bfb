const FIGURES = new Intl.NumberFormat("en-US");

/** "1,250", "2.5". */
export function figure(amount: number): string {
  return FIGURES.format(amount);
}

/** "1 card", "3 cards". */
export function counted(count: number, noun: string, plural = `${noun}s`): string {
  return `${figure(count)} ${count === 1 ? noun : plural}`;
}

export function capitalised(word: string): string {
  return word.charAt(0).toUpperCase() + word.slice(1);
}

/** "a", "a and b", "a, b and c". */
export function listed(items: readonly string[], conjunction = "and"): string {
  if (items.length < 2) return items.join("");
  return `${items.slice(0, -1).join(", ")} ${conjunction} ${items.at(-1)}`;
}

/** "1:05". */
export function minutesAndSeconds(seconds: number): string {
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
}

/** Someone else's text as one short, printable line, fit to go inside a message. */
export function clipped(text: string, longest: number): string {
  const line = text
    .slice(0, 10 * longest)
    .replace(/[\p{Cc}\p{Cf}\s]+/gu, " ")
    .trim();
  return line.length > longest ? `${line.slice(0, longest)}…` : line;
}

/** "+12", "−9". */
export function signed(points: number): string {
  return points < 0 ? `−${figure(-points)}` : `+${figure(points)}`;
}
