import * as z from "zod/mini";
import type { Format } from "@/lib/storage/format";
import { readEntry, writeEntry } from "@/lib/storage/local";

const ENTRY = "moments-shown";
const REMEMBERED = 40;
const format: Format<string[]> = {
  label: "The list of scenes shown",
  schema: z.array(z.string()),
  upgrades: [],
};

/** A lesson leaves no record, so this is all that shows it was played. */
export const GUIDED_DUEL = "guided-duel";

/** A result comes back with a reload, and its scene should not. */
export function wasShown(occasion: string): boolean {
  return readEntry(ENTRY, format)?.includes(occasion) ?? false;
}

export function markShown(occasion: string): void {
  if (!wasShown(occasion))
    writeEntry(ENTRY, format, [occasion, ...(readEntry(ENTRY, format) ?? [])].slice(0, REMEMBERED));
}
