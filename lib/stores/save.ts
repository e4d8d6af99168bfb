import { importSave } from "@/lib/storage/import-save";
import type { SaveContents } from "@/lib/storage/read-save-file";
import { listSetAside, type KeptAside } from "@/lib/storage/set-aside";
import { confirmStored, isHeldInMemory, protectSave } from "./save-notices";

export { readSaveFile } from "@/lib/storage/read-save-file";
export { exportSave, writeSaveFiles, type SaveFile } from "@/lib/storage/save-file";
export { asideAsFile, deleteSetAside } from "@/lib/storage/set-aside";
export type { KeptAside, SaveContents };

export interface SaveHealth {
  asides: KeptAside[];
  unsaved: boolean;
}

export async function checkSave(): Promise<SaveHealth> {
  return { asides: await listSetAside(), unsaved: isHeldInMemory() };
}

export async function acceptSave(contents: SaveContents): Promise<void> {
  await importSave(contents);
  confirmStored("Save imported");
  void protectSave();
}
