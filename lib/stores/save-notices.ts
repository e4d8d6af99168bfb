import { hasUnsavedChanges } from "@/lib/storage/database";
import { listenForFaults } from "@/lib/storage/faults";
import { hasUnsavedLocal } from "@/lib/storage/local";
import { readPersistence, requestPersistence, writePersistence } from "@/lib/storage/persistence";
import { notify } from "./notices";

/** Shows storage faults as notices, those met before the call included. Returns the way to stop. */
export function relaySaveFaults(): () => void {
  return listenForFaults((text) => notify({ tone: "warning", text }));
}

/** Whether some of the save exists only in this tab's memory. */
export function isHeldInMemory(): boolean {
  return hasUnsavedChanges() || hasUnsavedLocal();
}

/** Confirms a change to the save, but not as a success if the browser would not store it. */
export function confirmStored(done: string): void {
  if (isHeldInMemory()) notify({ tone: "warning", text: `${done}, but only until this tab closes.` });
  else notify({ tone: "success", text: `${done}.` });
}

let adviceWanted = false;

/** For real progress: asks the browser to keep the save. Some put that to the player, so it is asked only once. */
export async function protectSave(): Promise<void> {
  if (readPersistence() !== null) return;
  writePersistence((await requestPersistence()) ? "granted" : "refused");
  if (adviceWanted) adviseBackup();
}

/** For as long as a page is shown on which no game would be interrupted. Returns the way to stop. */
export function offerBackupAdvice(): () => void {
  adviceWanted = true;
  adviseBackup();
  return () => void (adviceWanted = false);
}

function adviseBackup(): void {
  if (readPersistence() !== "refused" || isHeldInMemory()) return;
  writePersistence("advised");
  notify({
    tone: "warning",
    text: "This browser may erase your save if you stay away for long. Export a backup in Settings, or install the game from the browser's menu.",
  });
}
