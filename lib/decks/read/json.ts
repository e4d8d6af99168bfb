import * as z from "zod/mini";
import { parse, parseJson } from "@/lib/engine/core/parse";
import { accept, refuse, type Result } from "@/lib/engine/core/result";
import { LEADER_GAMES } from "../catalog";
import { addPieces, readCount } from "./counts";
import { plainText } from "./decode";
import { isOverfull, noFindings, quoted, type Findings } from "./findings";
import { cardByKey, keyOf } from "./names";
import { scanLine } from "./scan";

const STRING = String.raw`"(?:[^"\\\n]|\\.)*"?`;
const COMMENT = new RegExp(String.raw`(${STRING})|\/\/.*|\/\*[^]*?(?:\*\/|$)`, "g");
const TRAILING_COMMA = new RegExp(String.raw`(${STRING})|,(?=\s*[\]}])`, "g");

const label = z.nullish(z.string({ error: "expected text" }));
const fileSchema = z.object({
  name: z.nullish(z.union([z.string(), z.number()], { error: "expected text" })),
  faction: label,
  ship: label,
  cards: z.union([z.array(z.unknown()), z.record(z.string(), z.unknown()), z.string()], {
    error: "expected a list of cards",
  }),
});

/** A list may start with a heading such as "[Main]", so a bracket alone is not enough. */
export function looksLikeJson(text: string): boolean {
  return /^(?:\{|\[\s*["“{[\]])/.test(withoutComments(text).trimStart());
}

export function readJson(text: string): Result<Findings> {
  const json = parseLeniently(text);
  if (!json.ok) return json;
  const file = parse(fileSchema, deckObject(json.value));
  if (!file.ok) return refuse("malformed", `This JSON is not a deck. ${file.refusal.message}.`);

  const { name, cards } = file.value;
  const found: Findings = { ...noFindings(), name: name?.toString() ?? null };
  for (const [key, game] of LEADER_GAMES) {
    const value = file.value[key]?.trim();
    if (value) found.declarations.push({ line: lineFinder(text, key)(value), game, text: value });
  }
  const lineOf = lineFinder(text, "cards");
  const items = typeof cards === "string" ? [cards] : Array.isArray(cards) ? cards : countedItems(cards);
  for (const item of items) if (!isOverfull(found)) readItem(found, item, lineOf);
  return accept(found);
}

/** Editors leave comments, trailing commas and curly quotes behind. */
function parseLeniently(text: string): Result<unknown> {
  const strict = parseJson(text);
  if (strict.ok) return strict;
  const plain = text.includes('"') ? text : plainText(text);
  const repaired = parseJson(
    withoutComments(plain)
      .replace(TRAILING_COMMA, "$1")
      .replace(/\p{Zs}/gu, " "),
  );
  return repaired.ok ? repaired : strict;
}

function withoutComments(text: string): string {
  return text.replace(COMMENT, "$1");
}

/** A bare list of cards, and a list that holds one deck, are decks too. */
function deckObject(json: unknown): Record<string, unknown> {
  if (!Array.isArray(json)) return fieldsByKey(json);
  const only = json.length === 1 ? fieldsByKey(json[0]) : {};
  return "cards" in only ? only : { cards: json };
}

function fieldsByKey(value: unknown): Record<string, unknown> {
  const entries = typeof value === "object" && value !== null ? Object.entries(value) : [];
  // A key spelt exactly comes last, and so wins over a look-alike.
  const exactLast = entries.toSorted(([a], [b]) => Number(a === keyOf(a)) - Number(b === keyOf(b)));
  return Object.fromEntries(exactLast.map(([key, field]) => [keyOf(key), field]));
}

function countedItems(counts: Record<string, unknown>): unknown[] {
  return Object.entries(counts).map(([id, count]) => ({ id, count }));
}

function readItem(found: Findings, item: unknown, lineOf: (value: unknown) => number): void {
  const fields = fieldsByKey(item);
  const text = typeof item === "string" ? item : (fields.id ?? fields.card ?? fields.name);
  const line = lineOf(text ?? item);
  const pieces = typeof text === "string" ? scanLine(plainText(text)) : [];
  if (typeof text !== "string" || pieces.length === 0) {
    const shown = typeof item === "object" && item !== null ? "an entry" : JSON.stringify(item).slice(0, 40);
    found.problems.push(`Line ${line}: ${shown} in "cards" names no card.`);
    return;
  }
  const written = fields.count ?? fields.copies ?? fields.quantity ?? fields.qty;
  if (written === undefined) return addPieces(found, pieces, line);
  const count =
    typeof written === "number" ? written : typeof written === "string" ? readCount(written) : null;
  if (count === null) found.problems.push(`Line ${line}: the count of ${quoted(text)} is not a number.`);
  else found.entries.push({ line, text, card: cardByKey(keyOf(text)), count });
}

/** `JSON.parse` keeps no positions, so values are looked for in order, from their key onward. */
function lineFinder(text: string, key: string): (value: unknown) => number {
  let position = 0;
  let line = 1;
  const seek = (value: unknown): number => {
    const written = typeof value === "object" && value !== null ? "{" : JSON.stringify(value);
    const index = text.indexOf(written, position);
    if (index < 0) return line;
    line += text.slice(position, index).split("\n").length - 1;
    position = index + written.length;
    return line;
  };
  seek(key);
  return seek;
}
