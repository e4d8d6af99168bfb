import * as z from "zod/mini";
import { parse, parseJson } from "@/lib/engine/core/parse";
import { RECORD_FORMAT, recordSchema, type GameRecord } from "@/lib/engine/core/record";
import { refuse, type Result } from "@/lib/engine/core/result";
import { decodeBytes } from "./decode-bytes";

export const MAX_REPLAY_BYTES = 8 * 1024 * 1024;

const newerSchema = z.object({
  format: z.number().check(z.gt(RECORD_FORMAT)),
  actions: z.array(z.unknown()),
});

/** Reads the envelope only: `verify` says whether the game in it is a legal one. */
export function readReplayFile(bytes: Uint8Array): Result<GameRecord> {
  const text = decodeBytes(bytes);
  if (text.trim() === "") return refuse("empty", "The file is empty.");
  const json = parseJson(text);
  if (!json.ok) return json;

  const newer = parse(newerSchema, json.value);
  if (newer.ok) {
    return refuse(
      "newer",
      `This replay is in a newer format (${newer.value.format}). Update the game to open it.`,
    );
  }
  const record = parse(recordSchema, json.value);
  return record.ok ? record : refuse("malformed", `This is not a replay (${record.refusal.message}).`);
}

export function writeReplayFile(record: GameRecord): string {
  return `${JSON.stringify(record)}\n`;
}
