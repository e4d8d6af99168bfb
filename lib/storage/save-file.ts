import * as z from "zod/mini";
import { parseJson } from "@/lib/engine/core/parse";
import type { JsonLayout } from "@/lib/protocol/json-file";
import { surveyJson } from "@/lib/protocol/json-survey";
import { SAVE_FILE_KIND } from "@/lib/protocol/replay-file";
import { ASIDE_PREFIX } from "./faults";
import { REVISION, transact } from "./database";
import { fieldsOf, seal } from "./format";
import { storedFormatOf } from "./formats";
import { getLocal, localNames } from "./local";
import { PROFILE_NAME, profileFormat, readProfile } from "./profile";
import { CURRENT_PREFIX, GAME_PREFIX } from "./saved-game";

export { SAVE_FILE_KIND };
/** Of the wrapping alone: each entry inside carries its own version. */
export const SAVE_FILE_VERSION = 1;
export const SAVE_FILE_LAYOUT: JsonLayout = { entryDepth: 3, maxBytes: 64 * 2 ** 20 };

const entries = z.record(z.string(), z.unknown());

export const saveFileSchema = z.object({
  kind: z.literal(SAVE_FILE_KIND),
  version: z.literal(SAVE_FILE_VERSION),
  exportedAt: z.number(),
  local: entries,
  database: entries,
});

export type SaveFile = z.infer<typeof saveFileSchema>;
export type Place = "local" | "database";

export function createSaveFile(contents: Partial<Pick<SaveFile, Place>>, exportedAt: number): SaveFile {
  return {
    kind: SAVE_FILE_KIND,
    version: SAVE_FILE_VERSION,
    exportedAt,
    local: {},
    database: {},
    ...contents,
  };
}

/** An entry that is missing from the list is exported too, so that nothing is lost in silence. */
function isExported(name: string): boolean {
  const stored = storedFormatOf(name);
  return stored ? stored.merge !== undefined : name !== REVISION && !name.startsWith(ASIDE_PREFIX);
}

/** Everything in use, with any changes that the browser refused to store. */
export async function exportSave(): Promise<SaveFile> {
  const database = await transact(async (tx) => {
    const found: SaveFile["database"] = { [PROFILE_NAME]: seal(profileFormat, await readProfile(tx)) };
    for (const name of (await tx.raw.names("")).filter(isExported)) found[name] ??= await tx.raw.get(name);
    return found;
  });
  const names = localNames("").filter(isExported);
  const local = Object.fromEntries(names.map((name) => [name, jsonOrText(getLocal(name) ?? "")]));
  return createSaveFile({ local, database }, Date.now());
}

/**
 * The text of a save: one file, or as many as it takes for Import to accept each. The first has all but some
 * of the replays. Each is a save in its own right, so they can be imported in any order.
 */
export function writeSaveFiles(save: SaveFile, layout = SAVE_FILE_LAYOUT): string[] {
  const entries = Object.entries(save.database);
  const current = entries.flatMap(([name, entry]) =>
    name.startsWith(CURRENT_PREFIX) ? GAME_PREFIX + fieldsOf(entry).data : [],
  );
  const movable = entries.filter(([name]) => name.startsWith(GAME_PREFIX) && !current.includes(name));

  const text = JSON.stringify(save);
  if (movable.length === 0 || entries.length === 1 || fits(text, layout)) return [text];
  const moved = Object.fromEntries(movable.slice(Math.floor(movable.length / 2)));
  const kept = Object.fromEntries(entries.filter(([name]) => !(name in moved)));
  return [{ ...save, database: kept }, createSaveFile({ database: moved }, save.exportedAt)].flatMap((part) =>
    writeSaveFiles(part, layout),
  );
}

function fits(text: string, { entryDepth, maxBytes }: JsonLayout): boolean {
  if (text.length > maxBytes) return false;
  const bytes = new TextEncoder().encode(text);
  return bytes.length <= maxBytes && surveyJson(bytes, entryDepth, maxBytes).ok;
}

/** Damaged text goes into a file as it is. */
export function jsonOrText(text: string): unknown {
  const json = parseJson(text);
  return json.ok ? json.value : text;
}
