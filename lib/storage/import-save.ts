import { announceChanges, SAVE_IMPORTED, transact } from "./database";
import { STORED_FORMATS } from "./formats";
import { announceLocal, getLocal, setLocal } from "./local";
import type { SaveContents } from "./read-save-file";

/** Merges a save into this browser's, each entry as its format says. */
export async function importSave({ entries, others }: SaveContents): Promise<void> {
  await transact(async (tx) => {
    for (const stored of STORED_FORMATS) {
      if (stored.place !== "database") continue;
      for (const [name, value] of entries.get(stored.name) ?? []) await stored.merge(tx, name, value);
    }
  });
  for (const stored of STORED_FORMATS) {
    if (stored.place === "local") stored.merge?.(entries.get(stored.name) ?? new Map());
  }
  for (const [name, sealed] of others) {
    if (getLocal(name) === null) setLocal(name, JSON.stringify(sealed));
  }
  announceLocal();
  announceChanges([SAVE_IMPORTED]);
}
