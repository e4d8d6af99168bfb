import { accept, refuse, type Result } from "@/lib/engine/core/result";

/**
 * What one entry may hold: a replay, or one stored value of a save. A real one is at most 13 deep, and its
 * longest list has an item for each action.
 */
const ENTRY_LIMITS = { bytes: 16 * 2 ** 20, depth: 32, items: 20_000, fields: 500 } as const;

/**
 * What a whole file may hold. Real games take at least 10 bytes for each value and 30 for each list or object,
 * while `[],` over and over would take twenty times its size in memory.
 */
const FILE_LIMITS = {
  entries: 100_000,
  valuesPerByte: 1 / 8,
  containersPerByte: 1 / 24,
  /** Different strings, and different runs of field names within entries. An engine remembers each. */
  strings: 250_000,
  layouts: 3000,
};

/** The bytes of one list or object. */
export interface Span {
  start: number;
  end: number;
  withinLimits: boolean;
}

const QUOTE = 0x22;
const BACKSLASH = 0x5c;
const COMMA = 0x2c;
const COLON = 0x3a;
const OPEN_LIST = 0x5b;
const CLOSE_LIST = 0x5d;
const OPEN_OBJECT = 0x7b;
const CLOSE_OBJECT = 0x7d;
const HASH_BITS = 22;

/**
 * Finds the lists and objects that open at `entryDepth` in UTF-8 JSON, and builds nothing. `JSON.parse` has no
 * limits, so this is what keeps a file from costing more than a real one of `maxBytes` would.
 */
export function surveyJson(bytes: Uint8Array, entryDepth: number, maxBytes: number): Result<Span[]> {
  const maxValues = maxBytes * FILE_LIMITS.valuesPerByte;
  const maxContainers = maxBytes * FILE_LIMITS.containersPerByte;
  const maxDepth = entryDepth + ENTRY_LIMITS.depth;
  const tooMuch = refuse("too-large", "it holds far more than a real one could");
  const entries: Span[] = [];
  // By depth: how many more items each open container may take, and a hash of its field names so far.
  const room = new Int32Array(maxDepth + 1);
  const names = new Int32Array(maxDepth + 1);
  const seen = new Uint8Array(2 ** HASH_BITS);
  let [depth, values, containers, strings, layouts, looseText, hash, start] = [0, 0, 0, 0, 0, 0, 0, 0];
  let withinLimits = true;

  for (let index = 0; index < bytes.length; index++) {
    const byte = bytes[index];
    if (byte === QUOTE) {
      const opening = index;
      for (hash = 1, index++; index < bytes.length && bytes[index] !== QUOTE; index++) {
        if (bytes[index] === BACKSLASH) index++;
        hash = mix(hash, bytes[index] ?? 0);
      }
      if (depth < entryDepth) looseText += index - opening;
      if (isNew(seen, hash) && ++strings > FILE_LIMITS.strings) return tooMuch;
    } else if (byte === COLON) {
      const layout = (names[depth] = mix(names[depth] ?? 0, hash));
      if (depth >= entryDepth && isNew(seen, layout) && ++layouts > FILE_LIMITS.layouts) return tooMuch;
    } else if (byte === COMMA) {
      if (++values > maxValues) return tooMuch;
      if ((room[depth] = (room[depth] ?? 0) - 1) > 0) continue;
      if (depth < entryDepth) return tooMuch;
      withinLimits = false;
    } else if (byte === OPEN_LIST || byte === OPEN_OBJECT) {
      if (++containers > maxContainers) return tooMuch;
      if (++depth === entryDepth) [start, withinLimits] = [index, true];
      if (depth >= maxDepth) withinLimits = false;
      const inEntry = byte === OPEN_LIST ? ENTRY_LIMITS.items : ENTRY_LIMITS.fields;
      room[depth] = depth < entryDepth ? FILE_LIMITS.entries : inEntry;
      names[depth] = 0;
    } else if (byte === CLOSE_LIST || byte === CLOSE_OBJECT) {
      if (depth === 0) return refuse("malformed", "it is not valid JSON");
      if (depth-- !== entryDepth) continue;
      withinLimits &&= index - start < ENTRY_LIMITS.bytes;
      if (entries.push({ start, end: index + 1, withinLimits }) > FILE_LIMITS.entries) return tooMuch;
    }
  }
  if (depth > 0) return refuse("malformed", "it is cut short");
  return looseText > ENTRY_LIMITS.bytes ? tooMuch : accept(entries);
}

function isNew(seen: Uint8Array, hash: number): boolean {
  const slot = hash >>> (32 - HASH_BITS);
  const wasSeen = seen[slot] === 1;
  seen[slot] = 1;
  return !wasSeen;
}

function mix(hash: number, value: number): number {
  return Math.imul(hash ^ (hash >>> 15) ^ value, 0x9e3779b1);
}
