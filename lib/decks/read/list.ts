import { counted, listed } from "@/lib/engine/core/words";
import { LEADER_GAMES } from "../catalog";
import { MAX_CARDS } from "../deck";
import { hasTimeOfDay } from "./chat";
import { addPieces } from "./counts";
import { plainText } from "./decode";
import { isOverfull, noFindings, quoted, type Findings } from "./findings";
import { habitsOf, withoutMarker, type Habits } from "./habits";
import { isDecorated, isHeading, isProse, isWrittenLike, withoutTags } from "./headings";
import { bareLine, readLabel, rowsOf, suitRun, withoutQuotes, type Label, type Row } from "./lines";
import { leaderNamed } from "./names";
import { introOf, isRemark } from "./prose";
import { CELL_SEPARATOR, holdsCards, scanLine } from "./scan";
import { describeTable, readHeader, readRow, withCountColumn, type ColumnLayout } from "./table";
import { takeCardAsTitle } from "./title";

const SIDEBOARD =
  /^[^a-z\d]*(?:side[ -]?(?:board|deck)|side|sb|maybe ?board)(?: cards)?(?!-[a-z])\s*(?:[^a-z\s]|$)/i;
const MAIN_DECK = /^[^a-z\d]*(?:main[ -]?(?:deck|board)?|deck)[^a-z]*(?:cards\W*)?$/i;
const COMMENT = /^(?:\/\/|\/\*.*\*\/$|% |#(?![,;\t|])|-- |<!--|sep=.?$)/i;
const RULE = /^[\s=*_~+|:.-]*$/;
const RANGE = /(?<![\w-])(?:10|[2-9ATJQK])([SHDC♠♥♦♣]) ?(?:-|\.{2,3}) ?(?:10|[2-9ATJQK])\1(?![\w-])/i;
const DECORATION = /^[\s=*_[-]+|(?<![\s=*_\]:-])[\s=*_\]:-]+$/g;
const TRAILING_COMMENT = /\s(?:#|\/\/)/;

/** How many rows under a header are looked at, to tell what its columns hold. */
const ROWS_SAMPLED = 8;
const MOST_NAMED = 5;

interface Reader {
  found: Findings;
  habits: Habits;
  table: ColumnLayout | null;
  inSideboard: boolean;
  sideboardLines: number;
  /** The deck's name, unless it also has a `Name:` line. */
  title: string | null;
  /** A faction or ship named in a comment gives way to one stated outright. */
  hints: Findings["declarations"];
  /** What has been said of one line and holds for the rest. */
  assumed: Set<string>;
}

/** Reads a list as people type it, or a table as a spreadsheet saves it. */
export function readList(text: string): Findings {
  const found = noFindings();
  const rows = rowsOf(text);
  const reader: Reader = {
    found,
    habits: habitsOf(rows),
    table: null,
    inSideboard: false,
    sideboardLines: 0,
    title: null,
    hints: [],
    assumed: new Set(),
  };
  for (const [index, row] of rows.entries()) {
    if (!isOverfull(found)) readLine(reader, row, rows.slice(index + 1, index + ROWS_SAMPLED));
  }

  if (reader.sideboardLines > 0) {
    found.notes.push(
      `Left out the sideboard (${counted(reader.sideboardLines, "line")}): it is not part of the deck.`,
    );
  }
  found.name ??= reader.title;
  takeCardAsTitle(found, rows);
  if (found.declarations.length === 0) found.declarations = reader.hints;
  return found;
}

function readLine(
  reader: Reader,
  { text: written, line, opensBlock }: Row,
  below: readonly Row[] = [],
): void {
  const { found } = reader;
  const row = plainText(written);
  const bare = bareLine(written);
  const text = plainText(bare);
  if (text === "" || switchSection(reader, text)) return;
  const isNumbered = reader.habits.numbered && /^#\d/.test(text);
  if (COMMENT.test(text) && !isNumbered) return readComment(reader, text, line);

  // Unless it holds cards: then it is a spreadsheet row whose first cell is empty.
  if (row.startsWith("; ") && !reader.table && !holdsCards(text) && !text.includes(";"))
    return readComment(reader, text, line);

  const label = readLabel(bare);
  const header = label?.explicit ? null : readHeader(row);
  if (header) {
    reader.table = withCountColumn(header, below);
    found.notes.push(...describeTable(reader.table, line));
    return;
  }
  const isRow = reader.table && !label?.explicit && !reader.inSideboard;
  if (isRow && reader.table && readRow(found, reader.table, row, line)) return;
  if (label && applyLabel(reader, label, line)) return;
  if (reader.inSideboard) reader.sideboardLines++;
  else readCards(reader, bare, line, opensBlock, below[0]);
}

/** "SB: 2 AS" is one line of sideboard; "Sideboard" opens a section that lasts until "Deck" or "Main". */
function switchSection(reader: Reader, text: string): boolean {
  if (MAIN_DECK.test(text)) reader.inSideboard = false;
  else if (SIDEBOARD.test(text)) {
    if (holdsCards(text)) reader.sideboardLines++;
    if (!holdsCards(text) || !/^sb/i.test(text)) reader.inSideboard = true;
  } else return false;
  return true;
}

function readComment(reader: Reader, text: string, line: number): void {
  const label = readLabel(text.replace(/^\W+/, ""));
  const game = label && LEADER_GAMES.find(([name]) => name === label.name)?.[1];
  if (game && leaderNamed(game, label.value)) reader.hints.push({ line, game, text: label.value });
  else if (label?.name === "name" || label?.name === "deck") reader.title ??= label.value;
  else if (line === 1 && !label?.explicit && text.startsWith("# ")) reader.title = text.slice(2);
}

function applyLabel(reader: Reader, label: Label, line: number): boolean {
  const { found } = reader;
  const game = LEADER_GAMES.find(([name]) => name === label.name)?.[1];
  if (game) {
    const [value = "", ...rest] = plainText(label.value).split(CELL_SEPARATOR);
    if (!label.explicit && !leaderNamed(game, value)) return false;
    const cards = scanLine(value).filter((piece) => piece.kind === "card");
    const [leader = "", ...inline] = cards.length > 1 ? value.split(" ") : [value];
    found.declarations.push({ line, game, text: leader.split(TRAILING_COMMENT)[0] ?? "" });
    const more = [inline.join(" "), ...rest].join(",").replace(/^[, ]+/, "");
    // "Faction: spades, Cards: AS 2S", but only so deep.
    if (found.declarations.filter((other) => other.line === line).length > 1)
      readCards(reader, more, line, false);
    else readLine(reader, { text: more, line, opensBlock: false });
  } else if (label.name === "name") found.name ??= label.value;
  else if (label.name === "deck") {
    reader.inSideboard = false;
    const pieces = scanLine(plainText(label.value));
    if (pieces.filter((piece) => piece.kind === "card").length > 1)
      readCards(reader, label.value, line, false);
    else if (!isHeading(pieces)) found.name ??= label.value;
  } else if (label.explicit)
    found.notes.push(`Line ${line}: passed over ${quoted(`${label.name}: ${label.value}`)}.`);
  else return false;
  return true;
}

function readCards(reader: Reader, written: string, line: number, opensBlock: boolean, next?: Row): void {
  const { found, habits } = reader;
  const note = (text: string): void => void found.notes.push(`Line ${line}: ${text}`);
  const [marked = ""] = plainText(written).split(TRAILING_COMMENT);
  const unmarked = withoutMarker(marked, habits);
  const intro = introOf(unmarked) ?? "";
  const text = unmarked.slice(intro.length).trim();
  const pieces = scanLine(suitRun(unmarked) ?? text);
  if (RULE.test(marked) || isHeading(pieces)) return;
  // It will be refused as too long, so nothing is gained by judging it.
  if (pieces.length > 2 * MAX_CARDS) return addPieces(found, pieces, line);
  const named = pieces.flatMap((piece) => (piece.kind === "card" ? piece.card.name : []));
  if (pieces.length === 0 || (named.length === 0 && hasTimeOfDay(text))) {
    return note(`passed over ${quoted(marked)}.`);
  }

  const isFirst = found.entries.length === 0;
  const isBareNumber = isFirst && pieces.every((piece) => piece.kind === "count");
  const isAside = isFirst || (named.length === 0 && (opensBlock || isDecorated(text)));
  const isItem =
    text !== marked.trim() ||
    (text.endsWith(")") && withoutTags(pieces).every(({ kind }) => kind === "card")) ||
    (next?.line === line + 1 && isWrittenLike(text, plainText(bareLine(next.text))));
  if (isBareNumber || (isAside && !isItem && isProse(pieces))) {
    const isTitle = isFirst && reader.title === null && found.name === null;
    if (isTitle) reader.title = withoutQuotes(written.replace(DECORATION, ""));
    return note(`took ${quoted(written)} as ${isTitle ? "the deck's name" : "a heading"}.`);
  }
  if (isRemark(text, withoutTags(pieces), habits.capitals && unmarked === marked)) {
    const cards = listed([...new Set(named)].slice(0, MOST_NAMED), "or");
    return note(`took ${quoted(written)} as a remark${cards && `, so did not add ${cards}`}.`);
  }

  for (const assumption of assumptionsIn(marked, intro, habits)) {
    if (!reader.assumed.has(assumption)) note(assumption);
    reader.assumed.add(assumption);
  }
  addPieces(found, withoutTags(pieces), line);
}

function assumptionsIn(line: string, intro: string, habits: Habits): string[] {
  const range = RANGE.exec(line)?.[0];
  const isNumbered = habits.numbered && /^\W*\d/.test(line) && withoutMarker(line, habits) !== line;
  return [
    intro && !isHeading(scanLine(intro)) && `passed over ${quoted(intro)} before the cards.`,
    isNumbered && "took the numbers that open the lines as item numbers, not counts.",
    habits.dashed && /^-\d/.test(line) && "took the dashes that open the lines as bullets, not minus signs.",
    range && `took ${quoted(range)} as two cards. Ranges are not read.`,
  ].flatMap((assumption) => assumption || []);
}
