import * as z from "zod/mini";
import { parseJson } from "@/lib/engine/core/parse";
import { ASIDE_PREFIX } from "./aside";
import { transact } from "./database";
import { seal } from "./format";
import { getLocal, localNames } from "./local";
import { PERSISTENCE_NAME } from "./persistence";
import { PROFILE_NAME, profileFormat, readProfile } from "./profile";
import { CURRENT_PREFIX, GAME_PREFIX, RECEIPT_PREFIX } from "./saved-game";

export const SAVE_FILE_KIND = "tesseract-arena-save";
/** Of the wrapping alone: each entry inside carries its own version. */
export const SAVE_FILE_VERSION = 1;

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

/** Everything in use, with any changes that the browser refused to store. */
export async function exportSave(): Promise<SaveFile> {
  const database = await transact(async (draft) => {
    const found: SaveFile["database"] = { [PROFILE_NAME]: seal(profileFormat, await readProfile(draft)) };
    for (const prefix of [GAME_PREFIX, CURRENT_PREFIX, RECEIPT_PREFIX]) {
      for (const name of await draft.raw.names(prefix)) found[name] = await draft.raw.get(name);
    }
    return found;
  });
  const names = localNames("").filter((name) => !name.startsWith(ASIDE_PREFIX) && name !== PERSISTENCE_NAME);
  const local = Object.fromEntries(names.map((name) => [name, jsonOrText(getLocal(name) ?? "")]));
  return createSaveFile({ local, database }, Date.now());
}

/** Damaged text goes into a file as it is. */
export function jsonOrText(text: string): unknown {
  const json = parseJson(text);
  return json.ok ? json.value : text;
}
