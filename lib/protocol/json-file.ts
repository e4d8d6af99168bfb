import { at } from "@/lib/engine/core/list";
import { accept, refuse, type Result } from "@/lib/engine/core/result";
import { encodingOf } from "./decode-bytes";
import { surveyJson, type Span } from "./json-survey";

export interface JsonLayout {
  /** 1 where the file is one entry; 3 where entries are the fields of its fields. */
  entryDepth: number;
  maxBytes: number;
}

const utf8 = new TextDecoder("utf-8", { fatal: true });

/** A list or object of a file, still as bytes, so that a large file need never be in memory as objects. */
class Entry {
  constructor(
    readonly file: Uint8Array,
    readonly span: Span,
  ) {}
}

/**
 * Reads JSON from a file that anyone may have written, in bounded time and memory, down to its entries, which
 * `openEntry` reads. A refusal from either is a clause, such as "it is cut short", and its code is `empty`,
 * `too-large`, `bad-text` or `malformed`.
 */
export function readJsonFile(file: Uint8Array, { entryDepth, maxBytes }: JsonLayout): Result<unknown> {
  if (file.length > maxBytes) return refuse("too-large", `it is over ${maxBytes / 2 ** 20} MB`);
  return refusingDamage(() => {
    const bytes = asUtf8(file);
    const spans = surveyJson(bytes, entryDepth, maxBytes);
    return spans.ok ? parseOutline(bytes, spans.value, entryDepth) : spans;
  });
}

/** Parses an entry afresh. Any other value is given back as it is. */
export function openEntry(value: unknown): Result<unknown> {
  if (!(value instanceof Entry)) return accept(value);
  const { start, end, withinLimits } = value.span;
  if (!withinLimits) return refuse("too-large", "it is far too long or too deeply nested");
  return refusingDamage(() => accept(JSON.parse(utf8.decode(value.file.subarray(start, end)))));
}

function refusingDamage(read: () => Result<unknown>): Result<unknown> {
  try {
    return read();
  } catch (error) {
    if (error instanceof SyntaxError) return refuse("malformed", "it is not valid JSON");
    // The decoder's way of refusing.
    if (error instanceof TypeError) return refuse("bad-text", "some of its bytes are not valid text");
    throw error;
  }
}

function asUtf8(bytes: Uint8Array): Uint8Array {
  const encoding = encodingOf(bytes);
  if (encoding === "utf-8") return bytes;
  return new TextEncoder().encode(new TextDecoder(encoding, { fatal: true }).decode(bytes));
}

function parseOutline(bytes: Uint8Array, spans: readonly Span[], entryDepth: number): Result<unknown> {
  const text = (start: number, end?: number): string => utf8.decode(bytes.subarray(start, end)).trim();
  // The file with `[n]` in place of its nth entry.
  const heads = spans.map(({ start }, index) => `${text(spans[index - 1]?.end ?? 0, start)}[${index}]`);
  const outline = heads.join("") + text(spans.at(-1)?.end ?? 0);
  if (outline === "") return refuse("empty", "it is empty");

  function fill(value: unknown, depth: number): unknown {
    if (typeof value !== "object" || value === null) return value;
    if (depth === entryDepth) return new Entry(bytes, at(spans, at(value as number[], 0)));
    if (Array.isArray(value)) return value.map((item) => fill(item, depth + 1));
    return Object.fromEntries(Object.entries(value).map(([key, field]) => [key, fill(field, depth + 1)]));
  }
  return accept(fill(JSON.parse(outline), 1));
}

/** Whether a file's first lines match the pattern, which tells a damaged file from one of another kind. */
export function opensWith(bytes: Uint8Array, pattern: RegExp): boolean {
  return pattern.test(new TextDecoder(encodingOf(bytes)).decode(bytes.subarray(0, 1024)));
}
