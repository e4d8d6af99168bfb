import { parse } from "@/lib/engine/core/parse";
import { RECORD_FORMAT, recordSchema, type GameRecord } from "@/lib/engine/core/record";
import { refuse, type Result } from "@/lib/engine/core/result";
import { openEntry, opensWith, readJsonFile } from "./json-file";

export const MAX_REPLAY_BYTES = 8 * 1024 * 1024;
export const SAVE_FILE_KIND = "tesseract-arena-save";

const IS_A_SAVE = "This is not a replay but a save: import it in Settings.";
const IS_NO_REPLAY = "This is not a replay.";

/** Reads the envelope only: `verify` says whether the game in it is a legal one. */
export function readReplayFile(bytes: Uint8Array): Result<GameRecord> {
  const file = readJsonFile(bytes, { entryDepth: 1, maxBytes: MAX_REPLAY_BYTES });
  const json = file.ok ? openEntry(file.value) : file;
  if (json.ok) return readRecord(json.value);
  if (opensWith(bytes, new RegExp(SAVE_FILE_KIND))) return refuse("malformed", IS_A_SAVE);

  const { code, message } = json.refusal;
  if (code === "empty") return refuse(code, "The file is empty.");
  if (code === "too-large") return refuse(code, `This cannot be a replay: ${message}.`);
  if (!opensWith(bytes, /^\s*\{/)) return refuse("malformed", IS_NO_REPLAY);
  if (code === "bad-text") return refuse("malformed", `This replay is damaged: ${message}.`);
  return refuse(code, "Not valid JSON: this replay is cut short or damaged.");
}

function readRecord(json: unknown): Result<GameRecord> {
  const { kind, cards, format, actions, seed }: Record<string, unknown> = Object(json);
  if (typeof format === "number" && format > RECORD_FORMAT && Array.isArray(actions)) {
    return refuse("newer", `This replay is in a newer format (${format}): update the game to open it.`);
  }
  const record = parse(recordSchema, json);
  if (record.ok) return record;
  if (kind === SAVE_FILE_KIND) return refuse("malformed", IS_A_SAVE);
  if (cards) return refuse("malformed", "This is not a replay but a deck: import it in the Deck Builder.");
  const isRecord = actions !== undefined || seed !== undefined;
  return refuse("malformed", isRecord ? `This replay is damaged (${record.refusal.message}).` : IS_NO_REPLAY);
}

export function writeReplayFile(record: GameRecord): string {
  return `${JSON.stringify(record)}\n`;
}
