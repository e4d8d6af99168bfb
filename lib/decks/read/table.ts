import Papa from "papaparse";
import { listed } from "@/lib/engine/core/words";
import { LEADER_GAMES } from "../catalog";
import { addPieces, LIKELY_COPIES, readCount } from "./counts";
import { quoted, type Findings } from "./findings";
import { arePlaces } from "./habits";
import type { Row } from "./lines";
import { cardByKey, keyOf, nearestCard } from "./names";
import { isRemark } from "./prose";
import { holdsCards, scanLine } from "./scan";

const DELIMITERS = ["\t", ";", ",", "|"];

const COLUMN_NAMES = {
  card: /^cards?(?:name|id|code|title)?$/,
  id: /^(?:id|code)$/,
  name: /^(?:name|title)$/,
  count: /^(?:card|numberof|noof|num)?(?:count|qty|quantity|copies|amount|number|num|n|x)$/,
  rank: /^(?:rank|value)$/,
  suit: /^suit$/,
  faction: /^faction$/,
  ship: /^ship(?:class)?$/,
  deck: /^deck(?:name|title)?$/,
  section: /^(?:section|board|zone)$/,
};
type Column = keyof typeof COLUMN_NAMES;

/** A sheet may list what is owned beside what is in the deck. */
const IN_DECK =
  /^(?:copies|count|qty|quantity)?(?:indeck|used|inuse|main(?:deck|board)?|played)$|^deck(?:count|qty|copies)$/;
const PLAIN_COUNT = /count|qty|quantity|copies|amount/;
const NOT_A_COUNT =
  /own|have|collect|stock|spare|missing|need|want|max|limit|side|cost|energy|price|damage|level|tier|rating|rarity/i;

/** The layout that a header row announces. */
export interface ColumnLayout {
  delimiter: string;
  headers: string[];
  columns: Partial<Record<Column, number>>;
}

function splitCells(row: string, delimiter: string): string[] {
  const tight = row.replace(/(?<=^|[,;\t|]) +"/g, '"');
  const [cells = []] = Papa.parse<string[]>(tight, { delimiter, newline: "\n" }).data;
  return cells.map((cell) => cell.trim());
}

function headerKey(header: string): string {
  return keyOf(header.replace(/\([^()]*\)$/, ""));
}

/** Null unless the row is a header of two or more columns, of which one can hold cards. */
export function readHeader(row: string): ColumnLayout | null {
  for (const delimiter of DELIMITERS.filter((candidate) => row.includes(candidate))) {
    const headers = splitCells(row, delimiter);
    const keys = headers.map(headerKey);
    if (keys.some((key) => cardByKey(key) !== null || /^\d+$/.test(key))) continue;
    const columns: ColumnLayout["columns"] = {};
    for (const [column, pattern] of Object.entries(COLUMN_NAMES)) {
      const index = keys.findIndex((key) => pattern.test(key));
      if (index >= 0) columns[column as Column] = index;
    }

    const { card, id, name, rank, suit } = columns;
    // "Name,My deck" is a label and its value, not a header.
    const namesCards = name !== undefined && (name > 0 || Object.keys(columns).length > 1);
    if ((card ?? id) !== undefined || namesCards || (rank !== undefined && suit !== undefined)) {
      return { delimiter, headers, columns };
    }
  }
  return null;
}

/**
 * Settles which column holds the counts, by its header and its numbers. One headed "#", or in another language,
 * does if its numbers are small and are not row numbers.
 */
export function withCountColumn(table: ColumnLayout, below: readonly Row[]): ColumnLayout {
  const { count: announced, deck, ...columns } = table.columns;
  const rows = below
    .map(({ text }) => splitCells(text, table.delimiter))
    .filter((cells) => !cells.some(isTotal));
  const numbersIn = (index: number): number[] => rows.flatMap((cells) => readCount(cells[index] ?? "") ?? []);
  const candidates = table.headers
    .map((header, index) => ({ header, key: headerKey(header), index, numbers: numbersIn(index) }))
    .filter(
      ({ header, index }) =>
        header !== "" && !NOT_A_COUNT.test(header) && !Object.values(columns).includes(index),
    );
  const named = candidates.filter(({ key }) => COLUMN_NAMES.count.test(key));
  const small = candidates.filter(
    ({ numbers }) =>
      numbers.length > 0 && !arePlaces(numbers) && numbers.every((number) => number <= LIKELY_COPIES),
  );
  const count = (
    candidates.find(({ key, numbers }) => IN_DECK.test(key) && numbers.length > 0) ??
    named.find(({ key }) => PLAIN_COUNT.test(key)) ??
    named.find(({ numbers }) => !arePlaces(numbers)) ??
    small.find(({ index }) => index === deck) ??
    small[0]
  )?.index;
  return {
    ...table,
    columns: {
      ...columns,
      ...(count !== undefined && { count }),
      ...(deck !== undefined && deck !== count && { deck }),
    },
  };
}

function isTotal(cell: string): boolean {
  return /^(?:grand )?(?:total|sum)\b/i.test(cell);
}

export function describeTable({ headers, columns }: ColumnLayout, line: number): string[] {
  const read = Object.values(columns);
  const unread = headers.filter((header, index) => header !== "" && !read.includes(index)).map(quoted);
  const counts = headers[columns.count ?? -1];
  const isGuess = counts !== undefined && !COLUMN_NAMES.count.test(headerKey(counts));
  return [
    ...(isGuess ? [`Line ${line}: took the column ${quoted(counts)} as the counts.`] : []),
    ...(unread.length > 0
      ? [`Line ${line}: passed over the ${unread.length > 1 ? "columns" : "column"} ${listed(unread)}.`]
      : []),
  ];
}

/** Returns false if the row holds no card, so that it can be tried as a heading or a label. */
export function readRow(found: Findings, table: ColumnLayout, row: string, line: number): boolean {
  const cells = splitCells(row, table.delimiter);
  const cell = (column: Column): string => cells[table.columns[column] ?? -1] ?? "";
  const pair = cell("rank") && cell("suit") ? `${cell("rank")} ${cell("suit")}` : "";
  const names = [cell("card"), cell("id"), cell("name"), pair].filter(Boolean);
  const known = names.find(holdsCards);
  const text = known ?? names.find((name) => readCount(name) === null);
  const count = readCount(cell("count"));
  if (text === undefined || cells.some(isTotal)) return false;
  if (count === null && isRemark(text, scanLine(text), cells.length === 1)) return false;
  if (known === undefined && count === null && !nearestCard(text).close) return false;
  if (cells.slice(table.headers.length).some(Boolean)) return false;

  for (const [label, game] of LEADER_GAMES) {
    if (cell(label)) found.declarations.push({ line, game, text: cell(label) });
  }
  const sharedName = known !== undefined && !cardByKey(keyOf(cell("name"))) && known !== cell("name");
  found.name ??= cell("deck") || (sharedName && cell("name")) || null;

  if (/^s(?:ide|b)/i.test(cell("section"))) {
    found.notes.push(`Line ${line}: ${quoted(text)} is in the sideboard, which is not part of the deck.`);
  } else if (count !== null) {
    found.entries.push({ line, text, card: cardByKey(keyOf(text)), count });
  } else if (cell("count")) {
    found.problems.push(`Line ${line}: ${quoted(cell("count"))} is not a count of ${quoted(text)}.`);
  } else {
    if (table.columns.count !== undefined) found.notes.push(`Line ${line}: no count is given, so took 1.`);
    addPieces(found, scanLine(text), line);
  }
  return true;
}

/** @deprecated Use `ColumnLayout`. */
export type Table = ColumnLayout;
