import { sameJson } from "@/lib/engine/core/same-json";
import type { Profile } from "@/lib/progression/profile";
import { CHRONICLE_NAME, chronicleFormat, mergeStoredChronicle } from "./chronicle";
import {
  DECK_PREFIX,
  deckFormat,
  DRAFT_PREFIX,
  draftFormat,
  listDecks,
  putDeck,
  type SavedDeck,
} from "./decks";
import { attemptFormat, DAILY_PREFIX, FOUND_DAILIES_NAME, foundDailiesFormat, mergeAttempt } from "./daily";
import type { Transaction } from "./database";
import { LOGBOOK_NAME, logbookFormat } from "./flight";
import { seal, type Format } from "./format";
import { newId } from "./id";
import { getLocal, writeEntry } from "./local";
import { ONLINE_NAME, onlineFormat } from "./online";
import { PERSISTENCE_NAME, persistenceFormat } from "./persistence";
import { PROFILE_NAME, profileFormat, writeProfile } from "./profile";
import { reviewFormat } from "./reviews";
import { addBeatenRivals, RIVALS_NAME, rivalsFormat } from "./rivals";
import { mergeRunStanding, RUNS_PREFIX, runStandingFormat } from "./runs";
import {
  continues,
  CURRENT_PREFIX,
  currentFormat,
  GAME_PREFIX,
  gameFormat,
  readGame,
  RECEIPT_PREFIX,
  receiptFormat,
  REVIEW_PREFIX,
  writeGame,
  type SavedGame,
} from "./saved-game";
import { SETTINGS_NAME, settingsFormat } from "./settings";

/** One kind of entry. A name that ends in a colon stands for every entry that begins with it. */
export type StoredFormat<T = unknown> = { name: string; format: Format<T> } & (
  | { place: "database"; merge(tx: Transaction, name: string, imported: T): Promise<void> }
  /** Without `merge` it describes this browser, and is neither exported nor imported. */
  | { place: "local"; merge?(imported: Map<string, T>): void }
);

/** By default, an imported entry is added where there is none. */
function inDatabase<T>(
  name: string,
  format: Format<T>,
  merge = async (tx: Transaction, key: string, imported: T): Promise<void> => {
    if ((await tx.read(key, format)) === null) tx.write(key, format, imported);
  },
): StoredFormat<T> {
  return { place: "database", name, format, merge };
}

function inLocal<T>(name: string, format: Format<T>, onImport: "add" | "replace" = "add"): StoredFormat<T> {
  const merge = (imported: Map<string, T>): void => {
    for (const [key, value] of imported)
      if (onImport === "replace" || getLocal(key) === null) writeEntry(key, format, value);
  };
  return { place: "local", name, format, merge };
}

/** What a save holds, in the order that it is imported. Export, import and the recovery of set-aside data follow this. */
export const STORED_FORMATS: readonly StoredFormat[] = [
  inDatabase(PROFILE_NAME, profileFormat, replaceProfile),
  inDatabase(GAME_PREFIX, gameFormat, mergeGame),
  inDatabase(CURRENT_PREFIX, currentFormat, mergeBookmark),
  inDatabase(RECEIPT_PREFIX, receiptFormat),
  inDatabase(REVIEW_PREFIX, reviewFormat),
  inDatabase(RUNS_PREFIX, runStandingFormat, mergeRunStanding),
  inDatabase(DAILY_PREFIX, attemptFormat, mergeAttempt),
  inDatabase(RIVALS_NAME, rivalsFormat, (tx, _name, { beaten }) => addBeatenRivals(tx, beaten)),
  inDatabase(CHRONICLE_NAME, chronicleFormat, mergeStoredChronicle),
  inLocal(SETTINGS_NAME, settingsFormat, "replace"),
  { place: "local", name: DECK_PREFIX, format: deckFormat, merge: mergeDecks },
  inLocal(DRAFT_PREFIX, draftFormat),
  inLocal(LOGBOOK_NAME, logbookFormat),
  inLocal(ONLINE_NAME, onlineFormat),
  { place: "local", name: FOUND_DAILIES_NAME, format: foundDailiesFormat },
  { place: "local", name: PERSISTENCE_NAME, format: persistenceFormat },
];

export function storedFormatOf(name: string): StoredFormat | undefined {
  return STORED_FORMATS.find((stored) =>
    stored.name.endsWith(":") ? name.startsWith(stored.name) : name === stored.name,
  );
}

/** The pilot who was here is set aside. */
async function replaceProfile(tx: Transaction, name: string, profile: Profile): Promise<void> {
  const replaced = await tx.read(name, profileFormat);
  if (replaced && !sameJson(replaced, profile)) {
    const content = seal(profileFormat, replaced);
    tx.setAside({ name, label: profileFormat.label, reason: "Replaced by an imported save", content });
  }
  writeProfile(tx, profile);
}

/** The game here stands, unless the imported one carries it further. */
async function mergeGame(tx: Transaction, _name: string, game: SavedGame): Promise<void> {
  const stored = await readGame(tx, game.record.id);
  if (!stored || (!stored.record.ending && continues(game.record, stored.record))) writeGame(tx, game);
}

/** A game in progress here stays current. */
async function mergeBookmark(tx: Transaction, name: string, id: string): Promise<void> {
  const currentId = await tx.read(name, currentFormat);
  const current = currentId === null ? null : await readGame(tx, currentId);
  if ((!current || current.record.ending) && (await readGame(tx, id))) tx.write(name, currentFormat, id);
}

/** Where a deck has been edited since the export, both versions are kept. */
function mergeDecks(imported: Map<string, SavedDeck>): void {
  const stored = listDecks();
  for (const [name, saved] of imported) {
    if (stored.some(({ deck }) => sameJson(deck, saved.deck))) continue;
    const id = name.slice(DECK_PREFIX.length);
    putDeck({ ...saved, id: stored.some((other) => other.id === id) ? newId() : id });
  }
}
