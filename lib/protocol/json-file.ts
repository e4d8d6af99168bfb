import { at } from "@/lib/engine/core/list";
import { accept, refuse, type Result } from "@/lib/engine/core/result";
import { encodingOf } from "./decode-bytes";
import { surveyJson, type Entry } from "./json-survey";

/** Stands where an entry was too large or too deep to be read. */
export const OVERSIZED = Symbol("oversized");

export interface JsonLayout {
  /** 1 where the file is one entry; 3 where entries are the fields of its fields. */
  entryDepth: number;
  maxBytes: number;
}

/**
 * Reads JSON from a file that anyone may have written, in bounded time and memory. A refusal is a clause, such
 * as "it is cut short", and its code is `empty`, `too-large`, `bad-text` or `malformed`.
 */
export function readJsonFile(file: Uint8Array, { entryDepth, maxBytes }: JsonLayout): Result<unknown> {
  if (file.length > maxBytes) return refuse("too-large", `it is over ${maxBytes / 2 ** 20} MB`);
  try {
    const bytes = asUtf8(file);
    const entries = surveyJson(bytes, entryDepth, maxBytes);
    return entries.ok ? parseByEntry(bytes, entries.value, entryDepth) : entries;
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

/** One entry at a time, so that the whole text is never in memory beside all that it stands for. */
function parseByEntry(bytes: Uint8Array, entries: readonly Entry[], entryDepth: number): Result<unknown> {
  const decoder = new TextDecoder("utf-8", { fatal: true });
  const text = (start: number, end?: number): string => decoder.decode(bytes.subarray(start, end)).trim();

  // The file with `[n]` in place of its nth entry.
  const heads = entries.map(({ start }, index) => `${text(entries[index - 1]?.end ?? 0, start)}[${index}]`);
  const outline = heads.join("") + text(entries.at(-1)?.end ?? 0);
  if (outline === "") return refuse("empty", "it is empty");

  function fill(value: unknown, depth: number): unknown {
    if (typeof value !== "object" || value === null) return value;
    if (depth === entryDepth) {
      const { start, end, withinLimits } = at(entries, at(value as number[], 0));
      return withinLimits ? JSON.parse(text(start, end)) : OVERSIZED;
    }
    if (Array.isArray(value)) return value.map((item) => fill(item, depth + 1));
    return Object.fromEntries(Object.entries(value).map(([key, field]) => [key, fill(field, depth + 1)]));
  }
  return accept(fill(JSON.parse(outline), 1));
}

/** Whether a file's first lines match the pattern, which tells a damaged file from one of another kind. */
export function opensWith(bytes: Uint8Array, pattern: RegExp): boolean {
  return pattern.test(new TextDecoder(encodingOf(bytes)).decode(bytes.subarray(0, 1024)));
}
