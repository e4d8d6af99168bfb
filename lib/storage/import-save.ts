import type { Profile } from "@/lib/progression/profile";
import { announceChanges, SAVE_IMPORTED } from "./changes";
import { transact } from "./database";
import { listDecks, putDeck, type SavedDeck } from "./decks";
import type { Draft } from "./draft";
import { seal } from "./format";
import { newId } from "./id";
import { announceLocal, getLocal, setLocal } from "./local";
import { writeEntry } from "./local-entry";
import { PROFILE_NAME, profileFormat, writeProfile } from "./profile";
import type { SaveContents } from "./read-save-file";
import { sameJson } from "@/lib/engine/core/same-json";
import {
  continues,
  CURRENT_PREFIX,
  currentFormat,
  readGame,
  RECEIPT_PREFIX,
  receiptFormat,
  writeGame,
  type SavedGame,
} from "./saved-game";
import { SETTINGS_NAME, settingsFormat } from "./settings";

/** Replaces the pilot, who is set aside, and the settings. Decks and games join those already here. */
export async function importSave(contents: SaveContents): Promise<void> {
  await transact(async (draft) => {
    if (contents.profile) await replaceProfile(draft, contents.profile);
    for (const game of contents.games) await mergeGame(draft, game);
    for (const [slot, id] of contents.current) await mergeBookmark(draft, slot, id);
    for (const [id, receipt] of contents.receipts) {
      const name = RECEIPT_PREFIX + id;
      if (!(await draft.read(name, receiptFormat))) draft.write(name, receiptFormat, receipt);
    }
  });

  mergeDecks(contents.decks);
  if (contents.settings) writeEntry(SETTINGS_NAME, settingsFormat, contents.settings);
  for (const [name, sealed] of contents.others) {
    if (getLocal(name) === null) setLocal(name, JSON.stringify(sealed));
  }
  announceLocal();
  announceChanges([SAVE_IMPORTED]);
}

async function replaceProfile(draft: Draft, profile: Profile): Promise<void> {
  const replaced = await draft.read(PROFILE_NAME, profileFormat);
  if (replaced && !sameJson(replaced, profile)) {
    draft.setAside({
      name: PROFILE_NAME,
      label: profileFormat.label,
      reason: "Replaced by an imported save",
      content: seal(profileFormat, replaced),
    });
  }
  writeProfile(draft, profile);
}

/** The game here stands, unless the imported one carries it further. */
async function mergeGame(draft: Draft, game: SavedGame): Promise<void> {
  const stored = await readGame(draft, game.record.id);
  if (!stored || (!stored.record.ending && continues(game.record, stored.record))) writeGame(draft, game);
}

/** A game in progress here stays current. */
async function mergeBookmark(draft: Draft, slot: string, id: string): Promise<void> {
  const name = CURRENT_PREFIX + slot;
  const currentId = await draft.read(name, currentFormat);
  const current = currentId === null ? null : await readGame(draft, currentId);
  if ((!current || current.record.ending) && (await readGame(draft, id)))
    draft.write(name, currentFormat, id);
}

/** Where a deck has been edited since the export, both versions are kept. */
function mergeDecks(imported: readonly SavedDeck[]): void {
  const stored = listDecks();
  for (const saved of imported) {
    if (stored.some(({ deck }) => sameJson(deck, saved.deck))) continue;
    putDeck(stored.some(({ id }) => id === saved.id) ? { ...saved, id: newId() } : saved);
  }
}
