import { SET_NAMES } from "@/lib/engine/combat/cards";
import { LIKELY_COPIES } from "./counts";
import { keyOf, nearestCard, wordsOf } from "./names";
import { looksLikeCode, scanLine, type Piece } from "./scan";

const VOCABULARY = new Set(
  `deck decklist list main maindeck mainboard card cards total sum grand name id count qty quantity copies
  spade spades heart hearts diamond diamonds club clubs s h d c suit suits off faction other others rest support
  attack attacks defense defence defenses defences tactical tactics deployment deployments alien aliens
  weapons offense offence utility removal finishers drones core extras misc
  system systems mines burn barrier energy enablers payoffs set sets
  common commons uncommon uncommons rare rares epic epics legendary legendaries`.split(/\s+/),
);

const SETS = Object.values(SET_NAMES).map(keyOf);

function isVocabulary(piece: Piece): boolean {
  const words = piece.kind === "unknown" ? wordsOf(piece.text) : [];
  return SETS.includes(words.join("")) || (words.length > 0 && words.every((word) => VOCABULARY.has(word)));
}

/** "Attack (8)", "Spades", "Total: 20": words that sort a list and name no card. */
export function isHeading(pieces: readonly Piece[]): boolean {
  const words = pieces.filter((piece) => piece.kind !== "count");
  return words.length > 0 && words.every(isVocabulary);
}

/** Drops the sorting words from "2 Plasma Bolt (Common)" and "Spades (2): AS KS". */
export function withoutTags(pieces: readonly Piece[]): Piece[] {
  const [first, second] = pieces;
  const opensWithTotal = first && isVocabulary(first) && second?.text.startsWith("(");
  return pieces.slice(opensWithTotal ? 2 : 0).filter((piece) => !isVocabulary(piece));
}

/** Whether a line is a sentence or a title rather than cards, even misspelt ones. */
export function isProse(pieces: readonly Piece[]): boolean {
  const unknown = pieces.filter((piece) => piece.kind === "unknown");
  const cards = pieces.filter((piece) => piece.kind === "card");
  const hasCount = pieces.some(
    (piece, index) =>
      piece.kind === "count" &&
      !piece.text.startsWith("(") &&
      (piece.leans !== null || index === 0 || piece.cell !== pieces[index - 1]?.cell) &&
      (piece.value <= LIKELY_COPIES || (cards.length > 0 && unknown.length === 0)),
  );
  if (hasCount || unknown.length === 0 || cards.length > 1) return false;
  return !unknown.some((piece) => looksLikeCode(piece.text) || nearestCard(piece.text).close);
}

/** "Finishers:", "[Finishers]", "== Finishers ==". */
export function isDecorated(line: string): boolean {
  return /:$|^\[.*\]$|^[=*_-]{2}/.test(line);
}

/** A badly misspelt card differs from a title in having the bullet, the count or nearly the name of a card. */
export function isWrittenLike(line: string, lineBelow: string): boolean {
  const [pieces, below] = [scanLine(line), scanLine(lineBelow)];
  const shape = (of: readonly Piece[]): string => of.map(({ kind }) => kind === "count").join();
  const card = below.find(({ kind }) => kind === "card");
  if (!card || pieces.some(({ kind }) => kind === "card") || shape(pieces) !== shape(below)) return false;
  if (/^[^\p{L}\p{N}]/u.test(line) && line.charAt(0) === lineBelow.charAt(0)) return true;
  return pieces.some((piece) =>
    piece.kind === "count"
      ? piece.value <= LIKELY_COPIES
      : !looksLikeCode(card.text) && nearestCard(piece.text).plausible,
  );
}
