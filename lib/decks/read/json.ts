import * as z from "zod/mini";
import { parse } from "@/lib/engine/core/parse";
import { accept, refuse, type Result } from "@/lib/engine/core/result";
import { LEADER_GAMES } from "../catalog";
import { addPieces, readCount } from "./counts";
import { plainText } from "./decode";
import { isOverfull, noFindings, quoted, type Findings } from "./findings";
import { parseDeckJson, plainJson } from "./json-text";
import { cardByKey, keyOf } from "./names";
import { scanLine } from "./scan";

const COUNT_KEYS = ["indeck", "count", "copies", "quantity", "qty", "amount"];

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
  return /^(?:\{|\[\s*["{[\]])/.test(plainJson(text).trimStart());
}

/** A deck's JSON with a message around it, cut out with its lines in place. Null if the text holds none. */
export function jsonWithin(text: string): string | null {
  const start = text.search(/\{\s*["“']/);
  const end = text.lastIndexOf("}") + 1;
  const [before, json, after] = [text.slice(0, start), text.slice(start, end), text.slice(end)];
  if (start < 0 || !/cards["”']\s*:/i.test(json) || !/\p{L}/u.test(plainJson(before + after))) return null;
  // More JSON outside it is damage, not a message.
  const isMessage = !/["”]\s*[:,\]]/.test(after) && !/^\s*name:/im.test(before);
  return isMessage ? before.replace(/.+/g, "") + json : null;
}

export function readJson(written: string): Result<Findings> {
  const text = plainJson(written);
  const json = parseDeckJson(text);
  if (!json.ok) return json;
  const file = parse(fileSchema, deckObject(json.value.value));
  if (!file.ok) return refuse("malformed", `This JSON is not a deck. ${file.refusal.message}.`);

  const { name, cards } = file.value;
  const found: Findings = { ...noFindings(), name: name?.toString() ?? null, notes: json.value.notes };
  for (const [key, game] of LEADER_GAMES) {
    const value = file.value[key]?.trim();
    if (value) found.declarations.push({ line: lineFinder(text, key)(value), game, text: value });
  }
  const lineOf = lineFinder(text, "cards");
  const items = typeof cards === "string" ? [cards] : Array.isArray(cards) ? cards : countedItems(cards);
  for (const item of items) if (!isOverfull(found)) readItem(found, item, lineOf);
  return accept(found);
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
  const countKey = COUNT_KEYS.find((key) => key in fields);
  if (countKey === undefined) {
    const other = Object.keys(fields).find((key) => typeof fields[key] === "number");
    if (other)
      found.notes.push(
        `Line ${line}: ${quoted(text)} has no "count", and ${quoted(other)} is not one, so took 1.`,
      );
    return addPieces(found, pieces, line);
  }
  const written = fields[countKey];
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
