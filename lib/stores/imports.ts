import { create } from "zustand";
import { SAVE_IMPORTED, watchDatabase } from "@/lib/storage/database";

/** Counts the saves imported in any tab. A screen that has read the save reads it again when this changes. */
export const useImportCount = create<number>(() => 0);

watchDatabase(SAVE_IMPORTED, () => useImportCount.setState((count) => count + 1));
