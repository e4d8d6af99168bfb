import { parse } from "@/lib/engine/core/parse";
import { accept, refuse, unwrap, type Result } from "@/lib/engine/core/result";
import { clipped } from "@/lib/engine/core/words";
import type { Profile } from "@/lib/progression/profile";
import { openEntry, opensWith, readJsonFile } from "@/lib/protocol/json-file";
import { ASIDE_PREFIX, describeFlaw } from "./faults";
import { deckFormat, type SavedDeck } from "./decks";
import { fieldsOf, sealedSchema, unseal, type Format, type Sealed } from "./format";
import { STORED_FORMATS, storedFormatOf } from "./formats";
import { profileFormat } from "./profile";
import {
  SAVE_FILE_KIND,
  SAVE_FILE_LAYOUT,
  SAVE_FILE_VERSION,
  saveFileSchema,
  type SaveFile,
} from "./save-file";
import { gameFormat, type SavedGame } from "./saved-game";
import { settingsFormat, type Settings } from "./settings";

/** Reading stops here: the player could not look through more, and each one takes time. */
const MOST_PROBLEMS = 2000;
/** Characters of damaged entries that are picked through for what can be kept, which is slow. */
const MOST_SALVAGED = 50_000;
const LONGEST_NAME = 60;

/** What could be read from a save file, brought up to today's formats. */
export interface SaveContents {
  exportedAt: number;
  /** By the name of a stored format, then by each entry's own. */
  entries: Map<string, Map<string, unknown>>;
  /** Those of them that the player is shown before importing. */
  profile: Profile | null;
  settings: Settings | null;
  decks: SavedDeck[];
  games: SavedGame[];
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
  const entries: SaveContents["entries"] = new Map(STORED_FORMATS.map(({ name }) => [name, new Map()]));
  const others = new Map<string, Sealed>();
  const damaged = (cause: string): Result<never> => refuse("malformed", `This save is damaged: ${cause}.`);
  let salvaged = 0;

  function leaveOut(name: string, cause: string): void {
    problems.push(`“${clipped(name, LONGEST_NAME)}” is left out: ${cause}.`);
  }

  function read(format: Format<unknown>, content: unknown): unknown {
    const salvage = (data: unknown): unknown => {
      salvaged += JSON.stringify(data ?? null).length;
      return salvaged > MOST_SALVAGED ? null : format.salvage?.(data);
    };
    const { value, flaw } = unseal(format.salvage ? { ...format, salvage } : format, content);
    if (flaw)
      problems.push(
        `${format.label} is ${value === null ? "left out" : "read as far as possible"}. ${describeFlaw(flaw)}.`,
      );
    return value;
  }

  for (const [name, entry] of Object.entries({ ...local, ...database })) {
    const stored = storedFormatOf(name);
    const content = openEntry(entry);
    if (!content.ok) {
      if (content.refusal.code !== "too-large") return damaged(content.refusal.message);
      leaveOut(name, content.refusal.message);
    } else if (stored) {
      const value = read(stored.format, content.value);
      const isGame = stored.format === gameFormat;
      if (value !== null)
        entries.get(stored.name)?.set(name, isGame ? withLazyRecord(value as SavedGame, entry) : value);
    } else {
      const sealed = parse(sealedSchema, content.value);
      if (sealed.ok && Object.hasOwn(local, name) && !name.startsWith(ASIDE_PREFIX))
        others.set(name, sealed.value);
      else leaveOut(name, "this version of the game doesn't know what it is");
    }
    if (problems.length > MOST_PROBLEMS) return damaged("thousands of its entries cannot be read");
  }

  const all = <T>(format: Format<T>): T[] =>
    [...entries].flatMap(([name, values]) =>
      storedFormatOf(name)?.format === format ? ([...values.values()] as T[]) : [],
    );
  const [profile = null] = all(profileFormat);
  const [settings = null] = all(settingsFormat);
  const [decks, games] = [all(deckFormat), all(gameFormat)];
  return accept({ exportedAt, entries, others, problems, profile, settings, decks, games });
}

/**
 * A game whose record is let go, and read again from its entry when first asked for. Records are nearly all of
 * a large save, and held as objects while the rest is checked they would triple the memory that it takes.
 */
function withLazyRecord({ record: checked, ...game }: SavedGame, entry: unknown): SavedGame {
  let record: SavedGame["record"] | undefined;
  return {
    ...game,
    get record() {
      return (record ??= (unseal(gameFormat, unwrap(openEntry(entry))).value as SavedGame).record);
    },
  };
}
