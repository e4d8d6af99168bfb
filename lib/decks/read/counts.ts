import { quoted, type Findings } from "./findings";
import type { Piece } from "./scan";

/** A number above this is more likely something else, as in the title "52 Pickup". */
export const LIKELY_COPIES = 4;

/** Gives each count of a line to the card before or after it, and records the cards. */
export function addPieces(found: Findings, pieces: readonly Piece[], line: number): void {
  const countsTrail = pieces[0]?.kind !== "count" && pieces.at(-1)?.kind === "count";
  const counts = new Map<Piece, number>();
  const free = (piece: Piece | undefined): Piece | undefined =>
    piece && piece.kind !== "count" && !counts.has(piece) ? piece : undefined;

  pieces.forEach((piece, index) => {
    if (piece.kind !== "count") return;
    const before = free(pieces[index - 1]);
    const after = free(pieces[index + 1]);
    const looksBack = piece.leans ? piece.leans === "back" : countsTrail;
    const neighbours = looksBack ? [before, after] : [after, before];
    const owner = neighbours.find((other) => other?.cell === piece.cell) ?? neighbours.find(Boolean);
    if (owner) counts.set(owner, piece.value);
    else found.problems.push(`Line ${line}: the number ${quoted(piece.text)} belongs to no card.`);
  });

  for (const piece of pieces) {
    if (piece.kind === "count") continue;
    const card = piece.kind === "card" ? piece.card : null;
    found.entries.push({ line, text: piece.text, card, count: counts.get(piece) ?? 1 });
  }
}

/** A count in a field of its own: 2, "2", "2x", "x2", or a spreadsheet's "2.0" and "2,00". Null if it is none. */
export function readCount(text: string): number | null {
  const number = /^['=]?"?x? ?([+-]?\d+(?:[.,]\d+)?(?:e\+?\d+)?) ?x?"?$/i.exec(text.trim())?.[1];
  // "1,000" may be one or a thousand.
  if (number === undefined || /[.,]\d{3}$/.test(number)) return null;
  return Number(number.replace(",", "."));
}
