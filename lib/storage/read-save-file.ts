import { decodeBytes } from "@/lib/protocol/decode-bytes";
import { parse, parseJson } from "@/lib/engine/core/parse";
import { accept, refuse, type Result } from "@/lib/engine/core/result";
import type { Profile } from "@/lib/progression/profile";
import { ASIDE_PREFIX, describeFlaw } from "./aside";
import { DECK_PREFIX, deckFormat, type SavedDeck } from "./decks";
import { fieldsOf, sealedSchema, unseal, type Format, type Sealed } from "./format";
import { PROFILE_NAME, profileFormat } from "./profile";
import { SAVE_FILE_KIND, SAVE_FILE_VERSION, saveFileSchema, type SaveFile } from "./save-file";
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

const MAX_SAVE_MEGABYTES = 64;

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
  if (file.size > MAX_SAVE_MEGABYTES * 2 ** 20) {
    return refuse("too-large", `This file is over ${MAX_SAVE_MEGABYTES} MB, far larger than a save.`);
  }
  try {
    return readSaveText(decodeBytes(new Uint8Array(await file.arrayBuffer())));
  } catch {
    return refuse("unreadable", "The browser could not open this file.");
  }
}

export function readSaveText(text: string): Result<SaveContents> {
  if (text.trim() === "") return refuse("empty", "This file is empty.");
  const json = parseJson(text);
  if (!json.ok) {
    const cause = text.includes(SAVE_FILE_KIND)
      ? "This save is cut short or damaged"
      : "This is not a save file";
    return refuse("malformed", `${cause}. ${json.refusal.message}`);
  }

  const { kind, version, cards } = fieldsOf(json.value);
  if (kind !== SAVE_FILE_KIND) {
    const hint = Array.isArray(cards) ? " It looks like a deck: import it in the Deck Builder." : "";
    return refuse("not-a-save", `This is not a Tesseract Arena save.${hint}`);
  }
  if (typeof version === "number" && version > SAVE_FILE_VERSION) {
    return refuse("newer", "This save comes from a newer version of the game. Update the game to import it.");
  }
  const file = parse(saveFileSchema, json.value);
  return file.ok
    ? accept(readEntries(file.value))
    : refuse("malformed", `This save is damaged (${file.refusal.message}).`);
}

function readEntries({ exportedAt, local, database }: SaveFile): SaveContents {
  const problems: string[] = [];
  const unread = new Map(Object.entries({ ...local, ...database }));

  function take<T>(name: string, format: Format<T>): T | null {
    if (!unread.has(name)) return null;
    const { value, flaw } = unseal(format, unread.get(name));
    unread.delete(name);
    if (flaw) {
      problems.push(
        `${format.label} is ${value === null ? "left out" : "read as far as possible"}. ${describeFlaw(flaw)}.`,
      );
    }
    return value;
  }

  /** By what follows the prefix. */
  function takeAll<T>(prefix: string, format: Format<T>): Map<string, T> {
    const values = new Map<string, T>();
    for (const name of [...unread.keys()]) {
      const value = name.startsWith(prefix) ? take(name, format) : null;
      if (value !== null) values.set(name.slice(prefix.length), value);
    }
    return values;
  }

  const known = {
    profile: take(PROFILE_NAME, profileFormat),
    settings: take(SETTINGS_NAME, settingsFormat),
    decks: [...takeAll(DECK_PREFIX, deckFormat)].map(([id, saved]) => ({ ...saved, id })),
    games: [...takeAll(GAME_PREFIX, gameFormat).values()],
    current: takeAll(CURRENT_PREFIX, currentFormat),
    receipts: takeAll(RECEIPT_PREFIX, receiptFormat),
  };

  const others = new Map<string, Sealed>();
  for (const [name, content] of unread) {
    const sealed = parse(sealedSchema, content);
    if (sealed.ok && Object.hasOwn(local, name) && !name.startsWith(ASIDE_PREFIX))
      others.set(name, sealed.value);
    else problems.push(`“${name}” is left out: this version of the game doesn't know what it is.`);
  }
  return { exportedAt, ...known, others, problems };
}
