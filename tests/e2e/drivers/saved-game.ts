import { expect, type Locator, type Page } from "@playwright/test";
import type { GameRecord } from "@/lib/engine/core/record";
import type { Stakes } from "@/lib/progression/stakes";
import { seal } from "@/lib/storage/format";
import {
  CURRENT_PREFIX,
  currentFormat,
  GAME_PREFIX,
  gameFormat,
  type SavedGame,
} from "@/lib/storage/saved-game";

type Entries = Record<string, unknown>;

/** A page of any browser. */
interface Scripted {
  evaluate(task: (entries: Entries) => unknown, entries?: Entries): Promise<unknown>;
}

/** Writes straight into the save, which the page must have opened already. */
export async function storeEntries(page: Scripted, stored: Entries): Promise<void> {
  await page.evaluate(
    (entries) =>
      new Promise((resolve) => {
        const opening = indexedDB.open("tesseract-arena");
        opening.onsuccess = () => {
          const transaction = opening.result.transaction("save", "readwrite");
          for (const [name, value] of Object.entries(entries))
            transaction.objectStore("save").put(value, name);
          transaction.oncomplete = () => resolve(null);
        };
      }),
    stored,
  );
}

/** A record as the save holds it, for `storeEntries`. */
export function gameEntry(record: GameRecord, changes: Partial<SavedGame> = {}): Record<string, unknown> {
  const game = { record, slot: record.game, stakes: null, updatedAt: 1, pinned: false, reward: null };
  return { [GAME_PREFIX + record.id]: seal(gameFormat, { ...game, ...changes }) };
}

/** A record as the game in progress of its slot, for `storeEntries`. */
export function currentEntries(
  record: GameRecord,
  changes: Partial<SavedGame> = {},
): Record<string, unknown> {
  const current = CURRENT_PREFIX + (changes.slot ?? record.game);
  return { ...gameEntry(record, changes), [current]: seal(currentFormat, record.id) };
}

/** Makes a record the game in progress, and reloads into it. */
export async function resumeRecord(
  page: Page,
  record: GameRecord,
  stakes: Stakes | null = null,
): Promise<void> {
  await storeEntries(page, currentEntries(record, { stakes }));
  await page.reload();
}

/** Waits until the last move is stored, which takes a moment that no person could beat but a test can. */
export async function awaitSaved(page: Scripted): Promise<void> {
  await page.evaluate(async () => {
    const resultOf = <T>(request: IDBRequest<T>) =>
      new Promise<T>((resolve) => (request.onsuccess = () => resolve(request.result)));
    const database = await resultOf(indexedDB.open("tesseract-arena"));
    // A read waits for the write before it, so two reads that agree show that none is queued.
    const revision = () => resultOf(database.transaction("save").objectStore("save").get("revision"));
    while ((await revision()) !== (await revision()));
  });
}

export async function reloadOnceSaved(page: Page): Promise<void> {
  await awaitSaved(page);
  await page.reload();
}

export async function expectSameAfterReload(page: Page, part: Locator): Promise<void> {
  const before = await part.ariaSnapshot();
  await reloadOnceSaved(page);
  await expect.poll(() => part.ariaSnapshot()).toBe(before);
}
