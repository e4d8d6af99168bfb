import { create } from "zustand";
import { loadRuleSet } from "@/lib/ai/registry";
import type { GameTypes, Seat } from "@/lib/engine/core/contract";
import type { GameRecord, Player } from "@/lib/engine/core/record";
import { refuse, type Result } from "@/lib/engine/core/result";
import { verify } from "@/lib/engine/core/verify";
import { MAX_REPLAY_BYTES, readReplayFile } from "@/lib/protocol/replay-file";
import { branchOf } from "@/lib/session/branch";
import { timelineOf } from "@/lib/session/timeline";
import { watchDatabase } from "@/lib/storage/database";
import {
  addReplay,
  deleteGame,
  IMPORTED_SLOT,
  listFinishedGames,
  loadCurrentGame,
  loadGame,
  replaceGame,
  REPLAYS_KEPT,
  setPinned,
  type SavedGame,
} from "@/lib/storage/games";
import { newId } from "@/lib/storage/id";
import { listReviews, type SavedReview } from "@/lib/storage/reviews";
import { GAME_PREFIX, PRACTICE_SLOT, REVIEW_PREFIX } from "@/lib/storage/saved-game";
import { untilLoaded } from "./loading";
import { createLocalGames, type LocalGames, type LocalGamesOptions } from "./local-games";

export { IMPORTED_SLOT, PRACTICE_SLOT, REPLAYS_KEPT, type SavedGame };

/** The games are newest first, and null until they are read. */
export const useReplays = create<{ games: SavedGame[] | null; reviews: SavedReview[] }>(() => ({
  games: null,
  reviews: [],
}));

async function refreshReplays(): Promise<void> {
  useReplays.setState({ games: await listFinishedGames(), reviews: await listReviews() });
}

/** Keeps `useReplays` up to date with this tab and others. Returns the way to stop. */
export function followReplays(): () => void {
  void refreshReplays();
  const stops = [GAME_PREFIX, REVIEW_PREFIX].map((prefix) =>
    watchDatabase(prefix, () => void refreshReplays()),
  );
  return () => stops.forEach((stop) => stop());
}

/** The “You” of an imported game is whoever exported it. */
export function playersOf({ record, slot }: SavedGame): Player[] {
  if (slot !== IMPORTED_SLOT) return record.players;
  return record.players.map((player) => (player.name === "You" ? { ...player, name: "Player" } : player));
}

export { deleteGame as deleteReplay, setPinned as pinReplay };

export async function findReplay(id: string): Promise<GameRecord | null> {
  const saved = await loadGame(id);
  return saved && { ...saved.record, players: playersOf(saved) };
}

export async function importReplay(file: Blob): Promise<Result<SavedGame>> {
  const buffer = await file
    .slice(0, MAX_REPLAY_BYTES + 1)
    .arrayBuffer()
    .catch(() => null);
  if (!buffer) return refuse("unreadable", "The browser could not open this file.");
  const record = readReplayFile(new Uint8Array(buffer));
  if (!record.ok) return record;
  const { rules, advance } = await untilLoaded(() => loadRuleSet(record.value.game, "rules", "advance"));
  const verified = verify(rules, record.value);
  if (verified.ok) return addReplay(verified.value);
  if (verified.refusal.code !== "older") return verified;
  // Today's rules cannot check it, so it is kept as it came, to be watched.
  const timeline = timelineOf(rules, advance, record.value);
  return timeline.ok ? addReplay(record.value) : timeline;
}

/** Saves a new game that goes on from a position in a record, in place of the last one. */
export async function startPractice(record: GameRecord, position: number, seat: Seat): Promise<void> {
  await replaceGame({ record: branchOf(record, newId(), position, seat), slot: PRACTICE_SLOT, stakes: null });
}

/** The last practice game, finished or not. */
export async function findPractice(): Promise<GameRecord | null> {
  return (await loadCurrentGame(PRACTICE_SLOT))?.record ?? null;
}

export function createPracticeGames(
  game: Pick<LocalGamesOptions<GameTypes>, "rules" | "presenter">,
): LocalGames<GameTypes> {
  return createLocalGames({ ...game, slot: PRACTICE_SLOT });
}
