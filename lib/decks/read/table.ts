import Papa from "papaparse";
import { at } from "@/lib/engine/core/list";
import { listed } from "@/lib/engine/core/words";
import { LEADER_GAMES } from "../catalog";
import { addPieces, LIKELY_COPIES, readCount } from "./counts";
import { quoted, type Findings } from "./findings";
import type { Row } from "./lines";
import { cardByKey, keyOf, nearestCard } from "./names";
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

/** The layout that a header row announces. */
export interface Table {
  delimiter: string;
  headers: string[];
  columns: Partial<Record<Column, number>>;
}

function splitCells(row: string, delimiter: string): string[] {
  const tight = row.replace(/(?<=^|[,;\t|]) +"/g, '"');
  const [cells = []] = Papa.parse<string[]>(tight, { delimiter, newline: "\n" }).data;
  return cells.map((cell) => cell.trim());
}

/** Null unless the row is a header of two or more columns, of which one can hold cards. */
export function readHeader(row: string): Table | null {
  for (const delimiter of DELIMITERS.filter((candidate) => row.includes(candidate))) {
    const headers = splitCells(row, delimiter);
    const keys = headers.map((header) => keyOf(header.replace(/\([^()]*\)$/, "")));
    if (keys.some((key) => cardByKey(key) !== null || /^\d+$/.test(key))) continue;
    const columns: Table["columns"] = {};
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

/** A column headed "#", or in another language, holds counts if its numbers are small and are not row numbers. */
export function withCountColumn(table: Table, below: readonly Row[]): Table {
  if (table.columns.count !== undefined) return table;
  const rows = below.map(({ text }) => splitCells(text, table.delimiter));
  const count = table.headers.findIndex((header, index) => {
    if (Object.values(table.columns).includes(index) || /^$|cost|energy/i.test(header)) return false;
    const numbers = rows.flatMap((cells) => readCount(cells[index] ?? "") ?? []);
    const numbersRows = numbers.length > 2 && numbers.every((number, row) => number === at(numbers, 0) + row);
    return numbers.length > 0 && !numbersRows && numbers.every((number) => number <= LIKELY_COPIES);
  });
  return count < 0 ? table : { ...table, columns: { ...table.columns, count } };
}

export function describeTable({ headers, columns }: Table, line: number): string[] {
  const read = Object.values(columns);
  const unread = headers.filter((header, index) => header !== "" && !read.includes(index)).map(quoted);
  return unread.length === 0 ? [] : [`Line ${line}: passed over the columns ${listed(unread)}.`];
}

/** Returns false if the row holds no card, so that it can be tried as a heading or a label. */
export function readRow(found: Findings, table: Table, row: string, line: number): boolean {
  const cells = splitCells(row, table.delimiter);
  const cell = (column: Column): string => cells[table.columns[column] ?? -1] ?? "";
  const pair = cell("rank") && cell("suit") ? `${cell("rank")} ${cell("suit")}` : "";
  const names = [cell("card"), cell("id"), cell("name"), pair].filter(Boolean);
  const known = names.find(holdsCards);
  const text = known ?? names.find((name) => readCount(name) === null);
  const count = readCount(cell("count"));
  if (text === undefined || cells.some((value) => /^(?:grand )?(?:total|sum)\b/i.test(value))) return false;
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
