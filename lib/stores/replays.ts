import { create } from "zustand";
import { loadPlayable } from "@/lib/ai/registry";
import type { Seat } from "@/lib/engine/core/contract";
import type { GameRecord } from "@/lib/engine/core/record";
import { refuse, type Result } from "@/lib/engine/core/result";
import { verify } from "@/lib/engine/core/verify";
import { MAX_REPLAY_BYTES, readReplayFile } from "@/lib/protocol/replay-file";
import { branchOf } from "@/lib/session/branch";
import {
  addReplay,
  deleteGame,
  listFinishedGames,
  saveGame,
  setPinned,
  type SavedGame,
} from "@/lib/storage/games";
import { newId } from "@/lib/storage/id";
import { PRACTICE_SLOT } from "@/lib/storage/saved-game";

export { PRACTICE_SLOT };

/** Newest first; null until they are read. */
export const useReplays = create<{ games: SavedGame[] | null }>(() => ({ games: null }));

export async function refreshReplays(): Promise<void> {
  useReplays.setState({ games: await listFinishedGames() });
}

export function pinReplay(id: string, pinned: boolean): Promise<void> {
  return setPinned(id, pinned).then(refreshReplays);
}

export function deleteReplay(id: string): Promise<void> {
  return deleteGame(id).then(refreshReplays);
}

export async function importReplay(file: Blob): Promise<Result<SavedGame>> {
  if (file.size > MAX_REPLAY_BYTES) return refuse("too-large", "It is far too large to be a replay.");
  const record = readReplayFile(new Uint8Array(await file.arrayBuffer()));
  if (!record.ok) return record;
  const verified = verify((await loadPlayable(record.value.game)).rules, record.value);
  if (!verified.ok) return verified;
  const added = await addReplay(verified.value);
  await refreshReplays();
  return added;
}

/** Saves a new game that goes on from a position in a record. */
export async function startPractice(record: GameRecord, position: number, seat: Seat): Promise<void> {
  await saveGame({ record: branchOf(record, newId(), position, seat), slot: PRACTICE_SLOT, stakes: null });
}
