import { at } from "@/lib/engine/core/list";
import { cardByKey, keyOf, SUIT_SYMBOLS, type KnownCard } from "./names";

/** `cell` counts the separators before a piece; `leans` says which neighbour a count's "x" or bracket points at. */
export type Piece = { cell: number; text: string } & (
  | { kind: "card"; card: KnownCard }
  | { kind: "unknown" }
  | { kind: "count"; value: number; leans: "back" | "ahead" | null }
);

export const CELL_SEPARATOR = /[,;\t|]/;

const MOST_WORDS_IN_A_NAME = 5;
const RANK = "(?:10|[2-9ATJQK])";
const SUIT_FIRST = new RegExp(`(?<![\\p{L}\\p{N}] ?)([${SUIT_SYMBOLS}])(${RANK})\\b`, "iu");
const EACH_SUIT_FIRST = new RegExp(`([${SUIT_SYMBOLS}])(${RANK})`, "giu");
const NUMBER = String.raw`(?:(?<!\S)-)?\d+(?:\.\d+)?(?:e\+?\d+)?`;
const WORD = new RegExp(
  String.raw`\(\d+\)|${NUMBER}(?![\p{L}\p{N}${SUIT_SYMBOLS}?])|[\p{L}\p{N}]+[${SUIT_SYMBOLS}?]?|[${SUIT_SYMBOLS}\u{1F0A0}-\u{1F0FF}]`,
  "giu",
);
const COUNT_WORD = new RegExp(String.raw`^\(?(${NUMBER})\)?$`, "i");
const FILLER = /^(?:x|and|of|copy|copies)$/i;

/** Cuts a line of plain text into cards, counts and what is neither. */
export function scanLine(line: string): Piece[] {
  return line.split(CELL_SEPARATOR).flatMap(scanCell);
}

export function holdsCards(line: string): boolean {
  return scanLine(line).some((piece) => piece.kind === "card");
}

function scanCell(text: string, cell: number): Piece[] {
  const words = splitWords(text);
  const keys = words.map((word) => (/^[(-]\d|\d\.\d/.test(word) ? word : keyOf(word) || word));
  const pieces: Piece[] = [];
  for (let index = 0; index < words.length;) {
    const match = longestCard(keys, index);
    const length = match?.length ?? 1;
    const written = words.slice(index, index + length).join(" ");
    const number = COUNT_WORD.exec(written);
    if (match) pieces.push({ kind: "card", cell, text: written, card: match.card });
    else if (number) {
      pieces.push({
        kind: "count",
        cell,
        text: written,
        value: Number(number[1]),
        leans: leaning(words, index),
      });
    } else addUnknown(pieces, written, cell);
    index += length;
  }
  return pieces;
}

function splitWords(text: string): string[] {
  const ranksFirst = SUIT_FIRST.test(text) ? text.replace(EACH_SUIT_FIRST, "$2$1 ") : text;
  const spaced = ranksFirst.replace(/(?<=\d ?)\*|\*(?= ?\d)/g, " x ").replace(/(?<=\d)x|x(?=\d)/gi, " x ");
  return spaced.match(WORD) ?? [];
}

function longestCard(keys: readonly string[], start: number): { card: KnownCard; length: number } | null {
  for (let length = Math.min(MOST_WORDS_IN_A_NAME, keys.length - start); length > 0; length--) {
    const card = cardByKey(keys.slice(start, start + length).join(""));
    if (card) return { card, length };
  }
  return null;
}

function leaning(words: readonly string[], index: number): "back" | "ahead" | null {
  if (at(words, index).startsWith("(") || words[index - 1]?.toLowerCase() === "x") return "back";
  return words[index + 1]?.toLowerCase() === "x" ? "ahead" : null;
}

/** Neighbouring unknown words make one name, but "1S 11H" are two slips. */
function addUnknown(pieces: Piece[], word: string, cell: number): void {
  const last = pieces.at(-1);
  if (last?.kind === "unknown" && !(looksLikeCode(last.text) && looksLikeCode(word))) {
    if (word.toLowerCase() !== "x") last.text += ` ${word}`;
  } else if (!FILLER.test(word)) pieces.push({ kind: "unknown", cell, text: word });
}

/** Shaped like a playing card's id, such as "1S", "ZZ" or "11H". */
export function looksLikeCode(text: string): boolean {
  return text.length <= 3 && /^(?:\d{1,2}|\p{L})[^\s\d]$/u.test(text);
}
