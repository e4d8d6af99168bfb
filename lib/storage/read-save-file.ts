import { parse } from "@/lib/engine/core/parse";
import { accept, refuse, unwrap, type Result } from "@/lib/engine/core/result";
import { clipped } from "@/lib/engine/core/words";
import type { Profile } from "@/lib/progression/profile";
import { openEntry, opensWith, readJsonFile } from "@/lib/protocol/json-file";
import { ASIDE_PREFIX, describeFlaw } from "./aside";
import { DECK_PREFIX, deckFormat, type SavedDeck } from "./decks";
import { fieldsOf, sealedSchema, unseal, type Format, type Sealed } from "./format";
import { PROFILE_NAME, profileFormat } from "./profile";
import {
  SAVE_FILE_KIND,
  SAVE_FILE_LAYOUT,
  SAVE_FILE_VERSION,
  saveFileSchema,
  type SaveFile,
} from "./save-file";
import {
  CURRENT_PREFIX,
  currentFormat,
  GAME_PREFIX,
  gameFormat,
  RECEIPT_PREFIX,
  receiptFormat,
  type Receipt,
  type SavedGame,
} from "./saved-game";
import { SETTINGS_NAME, settingsFormat, type Settings } from "./settings";

/** Reading stops here: the player could not look through more, and each one takes time. */
const MOST_PROBLEMS = 2000;
/** Characters of damaged entries that are picked through for what can be kept, which is slow. */
const MOST_SALVAGED = 50_000;
const LONGEST_NAME = 60;

/** What could be read from a save file, brought up to today's formats. */
export interface SaveContents {
  exportedAt: number;
  profile: Profile | null;
  settings: Settings | null;
  decks: SavedDeck[];
  games: SavedGame[];
  /** The id of each slot's current game. */
  current: Map<string, string>;
  /** By game id. */
  receipts: Map<string, Receipt>;
  /** What single screens keep for themselves, by name. Each checks its own on reading. */
  others: Map<string, Sealed>;
  /** One for each entry that was left out or read only in part. */
  problems: string[];
}

/** Refuses by size first, so that picking a huge file by mistake costs nothing. */
export async function readSaveFile(file: Blob): Promise<Result<SaveContents>> {
  const { maxBytes } = SAVE_FILE_LAYOUT;
  if (file.size > maxBytes) {
    return refuse("too-large", `This file is over ${maxBytes / 2 ** 20} MB, more than a save file can be.`);
  }
  const buffer = await file.arrayBuffer().catch(() => null);
  if (!buffer) return refuse("unreadable", "The browser could not open this file.");
  return readSaveBytes(new Uint8Array(buffer));
}

export function readSaveText(text: string): Result<SaveContents> {
  return readSaveBytes(new TextEncoder().encode(text));
}

function readSaveBytes(bytes: Uint8Array): Result<SaveContents> {
  const json = readJsonFile(bytes, SAVE_FILE_LAYOUT);
  if (!json.ok) {
    const { code, message } = json.refusal;
    if (code === "empty") return refuse(code, "This file is empty.");
    const isSave = opensWith(bytes, new RegExp(SAVE_FILE_KIND));
    return refuse("malformed", isSave ? `This save is damaged: ${message}.` : "This is not a save file.");
  }

  const { kind, version, cards, actions } = fieldsOf(json.value);
  if (kind !== SAVE_FILE_KIND) {
    if (cards) return refuse("not-a-save", "This is a deck, not a save: import it in the Deck Builder.");
    if (actions) return refuse("not-a-save", "This is a replay, not a save: import it under Replays.");
    return refuse("not-a-save", "This is not a Tesseract Arena save.");
  }
  if (typeof version === "number" && version > SAVE_FILE_VERSION) {
    return refuse("newer", "This save comes from a newer version of the game: update the game to import it.");
  }
  const file = parse(saveFileSchema, json.value);
  return file.ok
    ? readEntries(file.value)
    : refuse("malformed", `This save is damaged (${file.refusal.message}).`);
}

function readEntries({ exportedAt, local, database }: SaveFile): Result<SaveContents> {
  const problems: string[] = [];
  const entries = new Map([...Object.entries(local), ...Object.entries(database)]);
  const unread = new Set(entries.keys());
  let salvaged = 0;
  let damage: string | null = null;

  function report(problem: string): void {
    if (problems.push(problem) > MOST_PROBLEMS) damage = "thousands of its entries cannot be read";
  }

  function leaveOut(name: string, cause: string): void {
    report(`“${clipped(name, LONGEST_NAME)}” is left out: ${cause}.`);
  }

  /** Undefined if there is nothing to read. */
  function open(name: string): unknown {
    if (!unread.delete(name) || damage) return undefined;
    const content = openEntry(entries.get(name));
    if (content.ok) return content.value;
    if (content.refusal.code === "too-large") leaveOut(name, content.refusal.message);
    else damage = content.refusal.message;
    return undefined;
  }

  function take<T>(name: string, format: Format<T>): T | null {
    const content = open(name);
    if (content === undefined) return null;
    const salvage = (data: unknown): T | null => {
      salvaged += JSON.stringify(data ?? null).length;
      return salvaged > MOST_SALVAGED ? null : (format.salvage?.(data) ?? null);
    };
    const { value, flaw } = unseal(format.salvage ? { ...format, salvage } : format, content);
    if (flaw) {
      report(
        `${format.label} is ${value === null ? "left out" : "read as far as possible"}. ${describeFlaw(flaw)}.`,
      );
    }
    return value;
  }

  /** By what follows the prefix. */
  function takeAll<T>(
    prefix: string,
    format: Format<T>,
    keep: (value: T, name: string) => T = (value) => value,
  ): Map<string, T> {
    const values = new Map<string, T>();
    for (const name of unread) {
      const value = name.startsWith(prefix) ? take(name, format) : null;
      if (value !== null) values.set(name.slice(prefix.length), keep(value, name));
    }
    return values;
  }

  const known = {
    profile: take(PROFILE_NAME, profileFormat),
    settings: take(SETTINGS_NAME, settingsFormat),
    decks: [...takeAll(DECK_PREFIX, deckFormat)].map(([id, saved]) => ({ ...saved, id })),
    games: [...takeAll(GAME_PREFIX, gameFormat, (game, name) => shelved(game, entries.get(name))).values()],
    current: takeAll(CURRENT_PREFIX, currentFormat),
    receipts: takeAll(RECEIPT_PREFIX, receiptFormat),
  };

  const others = new Map<string, Sealed>();
  for (const name of unread) {
    const content = open(name);
    if (content === undefined) continue;
    const sealed = parse(sealedSchema, content);
    if (sealed.ok && Object.hasOwn(local, name) && !name.startsWith(ASIDE_PREFIX))
      others.set(name, sealed.value);
    else leaveOut(name, "this version of the game doesn't know what it is");
  }
  if (damage) return refuse("malformed", `This save is damaged: ${damage}.`);
  return accept({ exportedAt, ...known, others, problems });
}

/**
 * A game whose record is let go, and read again from its entry when first asked for. Records are nearly all of
 * a large save, and held as objects while the rest is checked they would triple the memory that it takes.
 */
function shelved({ record: checked, ...game }: SavedGame, entry: unknown): SavedGame {
  let record: SavedGame["record"] | undefined;
  return {
    ...game,
    get record() {
      return (record ??= (unseal(gameFormat, unwrap(openEntry(entry))).value as SavedGame).record);
    },
  };
}
