type Listener = (text: string) => void;

let listener: Listener | null = null;
const held: string[] = [];

/** Tells the player that something went wrong with the save. Held back until a screen listens. */
export function reportFault(text: string): void {
  if (listener) listener(text);
  else held.push(text);
}

export function listenForFaults(next: Listener): () => void {
  listener = next;
  for (const text of held.splice(0)) next(text);
  return () => {
    listener = null;
  };
}

/** Why the browser would not store `things`, and what the player can do about it. */
export function describeFailure(error: unknown, things: string): string {
  const name = typeof error === "object" && error !== null && "name" in error ? error.name : null;
  const cause =
    name === "QuotaExceededError"
      ? "Browser storage is full"
      : name === "VersionError"
        ? "This browser's save belongs to a newer version of the game and is left untouched"
        : "Browser storage is blocked";
  return `${cause}, so ${things} last only until this tab closes. To keep them, export your save in Settings.`;
}
