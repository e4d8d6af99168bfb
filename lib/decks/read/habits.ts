import { at } from "@/lib/engine/core/list";
import { MAX_CARDS } from "../deck";
import { plainText } from "./decode";
import { bareLine, type Row } from "./lines";
import { isAlsoAWord } from "./prose";
import { looksLikeCode, scanLine } from "./scan";

/** How a list is written throughout, which settles what one line alone leaves open. */
export interface Habits {
  /** The number that opens a line is its place in the list, not a count. */
  numbered: boolean;
  /** The dash that opens a line is a bullet, not a minus. */
  dashed: boolean;
  /** No playing card is written in small letters, so "Ah" is more likely a word. */
  capitals: boolean;
}

const LEADING_NUMBER = /^(?:[#([]|\| ?)?"?(\d+)"?[.):\]]?(?: ?-)?[\s,;|]*/;
const ITEM_NUMBER = /(?<=^|[\s,;])\d+[.)](?:[\s,;]+|(?=\D))/g;

/** In a shorter list, 1, 2 and 3 may well be counts. */
const FEWEST_NUMBERED = 5;

export function habitsOf(rows: readonly Row[]): Habits {
  const lines = rows.slice(0, MAX_CARDS).flatMap((row) => {
    const text = plainText(bareLine(row.text));
    const cards = scanLine(text).filter((piece) => piece.kind === "card");
    return cards.length > 0 ? { text, cards } : [];
  });
  const numbers = lines.flatMap(({ text }) => leadingNumber(text) ?? []);
  const openings = lines.map(({ text }) => text.charAt(0)).join("");
  const sure = lines.flatMap(({ cards }) => cards).filter(({ text }) => !isAlsoAWord(text));
  return {
    numbered: numbers.length >= FEWEST_NUMBERED && arePlaces(numbers),
    dashed: /-.*-/.test(openings) && !/[+\d]/.test(openings),
    capitals: sure.length > 0 && !sure.some(({ text }) => looksLikeCode(text) && /[a-z]/.test(text)),
  };
}

/** Null if the line opens with no number, or with one that is plainly a rank or a count: "2 of Hearts", "2x". */
function leadingNumber(text: string): number | null {
  const number = LEADING_NUMBER.exec(text)?.[1];
  const [first] = number === undefined ? [] : scanLine(text);
  const isPlain = first?.kind === "count" && first.value === Number(number);
  return isPlain && !/^\d+(?:x| x(?!\d))/i.test(text) ? first.value : null;
}

/** Whether numbers, one from each row, number the rows. Counts stay small, and repeat. */
export function arePlaces(numbers: readonly number[]): boolean {
  const follows = (isNext: (number: number, before: number) => boolean): boolean =>
    numbers.slice(1).every((number, index) => isNext(number, at(numbers, index)));
  if (numbers.length < 3) return false;
  const climbs = follows((number, before) => number > before);
  const startsOver =
    follows((number, before) => number === before + 1 || number === 1) && numbers.includes(4);
  const isShuffled = numbers.length > 4 && new Set(numbers).size === numbers.length;
  return climbs || startsOver || isShuffled;
}

/** A line without its bullet or its place in the list. */
export function withoutMarker(text: string, { numbered, dashed }: Habits): string {
  if (/^\d+[.)](?!\d)/.test(text)) return text.replace(ITEM_NUMBER, " ").trim();
  if (numbered && leadingNumber(text) !== null) return text.replace(LEADING_NUMBER, "");
  return text.replace(dashed ? /^(?:-|[*+] )/ : /^[*+] /, "");
}
