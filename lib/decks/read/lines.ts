import { cardByKey, keyOf, leaderNamed } from "./names";

export interface Row {
  /** Counted from 1. */
  line: number;
  text: string;
  /** It follows a blank line and has text right below it, as a heading does. */
  opensBlock: boolean;
}

const OPENS_QUOTED_CELL = /(?:^|[,;\t])"(?:[^"]|"")*$/;
const CLOSES_QUOTED_CELL = /^(?:[^"]|"")*"(?:[,;\t]|$)/;
const MOST_LINES_IN_A_CELL = 10;

/** The lines of a text, with a spreadsheet cell that holds line breaks kept in its row. */
export function rowsOf(text: string): Row[] {
  const lines = text.split("\n");
  const isBlank = (index: number): boolean => !/[^\s,;"]/.test(lines[index] ?? "");
  const rows: Row[] = [];
  for (let start = 0; start < lines.length;) {
    const end = start + 1 + linesOfOpenCell(lines, start);
    const opensBlock = isBlank(start - 1) && !isBlank(end);
    if (!isBlank(start)) rows.push({ line: start + 1, text: lines.slice(start, end).join(" "), opensBlock });
    start = end;
  }
  return rows;
}

function linesOfOpenCell(lines: readonly string[], start: number): number {
  const line = lines[start] ?? "";
  if (line.split('"').length % 2 === 1 || !OPENS_QUOTED_CELL.test(line)) return 0;
  const following = lines.slice(start + 1, start + MOST_LINES_IN_A_CELL);
  return following.findIndex((next) => CLOSES_QUOTED_CELL.test(next)) + 1;
}

/** Without the empty cells and the quotes that a spreadsheet puts round a line of one cell. */
export function bareLine(line: string): string {
  const trimmed = line.replace(/^(?:[\s,;]|""(?=[,;\t]))+|(?<![\s,;])[\s,;]+$/g, "");
  return unquoted(trimmed.replace(/(?<![,;\t]"")(?:[,;\t]"")+$/, ""));
}

function unquoted(text: string): string {
  return /^"((?:[^"]|"")*)"$/.exec(text)?.[1]?.replaceAll('""', '"') ?? text;
}

/** Also takes off the quotes that a phone or a word processor makes, which no spreadsheet does. */
export function withoutQuotes(text: string): string {
  return /^[“„«]([^“”«»]*)[”“»]$/.exec(text)?.[1] ?? /^['‘](.*)['’]$/.exec(text)?.[1] ?? unquoted(text);
}

export interface Label {
  /** `name`, `deck`, `faction`, `ship`, or a remark such as `author`. */
  name: string;
  value: string;
  /** Written with a colon or an equals sign, so it can be nothing else. */
  explicit: boolean;
}

const LABEL = new RegExp(
  String.raw`^[*"]{0,2}(?:(deck[ _]?name|name|title)|(deck(?: ?list)?|main(?: ?deck)?)|(faction)|(ship)(?: class)?|` +
    String.raw`(author|by|date|description|exported|format|game|notes?|source|strategy|version))` +
    String.raw`[*"]{0,2}(?:\s*([:=：])(?:\*\*|"(?=[,;\t]))?[\s,;]*|\s*[,;\t\p{Pd}]\s*|(\s+))(?=\S)`,
  "iu",
);

/** "Faction: spades", "Ship,cruiser", "Name = Solar Flare". */
export function readLabel(line: string): Label | null {
  const match = LABEL.exec(line);
  if (!match) return null;
  const [prefix, name, deck, faction, ship, remark, colon, space] = match;
  // "Deck of Doom" is a title.
  if (space && !faction && !ship) return null;
  return {
    name: name ? "name" : deck ? "deck" : (faction ?? ship ?? remark ?? "").toLowerCase(),
    value: withoutQuotes(line.slice(prefix.length)),
    explicit: colon !== undefined,
  };
}

/** "Spades: A 2 3" as "AS 2S 3S"; null for any other line. One number alone is a heading's count. */
export function suitRun(line: string): string | null {
  const [, suit = "", rest = ""] =
    /^([a-z]+(?= ?:)|[^\w\s]) ?:?(.+)$/i.exec(line.replace(/\(\d+\)/, "")) ?? [];
  const ranks = rest.split(/[\s,;]+/).filter(Boolean);
  if (ranks.length === 0 || /^\s*\d+$/.test(rest) || !leaderNamed("resonance", suit)) return null;
  const cards = ranks.map((rank) => cardByKey(keyOf(`${rank} of ${suit}`))?.id);
  return cards.every(Boolean) ? cards.join(" ") : null;
}
