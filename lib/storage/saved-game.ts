import * as z from "zod/mini";
import type { Seat } from "@/lib/engine/core/contract";
import { recordSchema, type GameRecord } from "@/lib/engine/core/record";
import { rewardSchema, stakesSchema, type Reward, type Stakes } from "@/lib/progression/stakes";
import type { Transaction } from "./database";
import type { Format } from "./format";
import { sameJson } from "@/lib/engine/core/same-json";

export interface SavedGame {
  record: GameRecord;
  /** The screen that resumes it. */
  slot: string;
  /** Null for a game that pays nothing, and for a run, which is paid by how far it got. With stakes, the player is in seat 0. */
  stakes: Stakes | null;
  updatedAt: number;
  pinned: boolean;
  reward: Reward | null;
}

/** Followed by the game's id. */
export const GAME_PREFIX = "game:";
export const gameFormat: Format<SavedGame> = {
  label: "A saved game",
  upgrades: [],
  schema: z.object({
    record: recordSchema,
    slot: z.string(),
    stakes: z.nullable(stakesSchema),
    // A later time has no date to show.
    updatedAt: z.number().check(z.gte(0), z.lte(8.64e15)),
    pinned: z.boolean(),
    reward: z.nullable(rewardSchema),
  }),
};

export function readGame(tx: Transaction, id: string): Promise<SavedGame | null> {
  return tx.read(GAME_PREFIX + id, gameFormat);
}

export function writeGame(tx: Transaction, game: SavedGame): void {
  tx.write(GAME_PREFIX + game.record.id, gameFormat, game);
}

/** Followed by a game's id; holds the coach's notes on it. */
export const REVIEW_PREFIX = "review:";

export function removeGame(tx: Transaction, id: string): void {
  tx.remove(GAME_PREFIX + id);
  tx.remove(REVIEW_PREFIX + id);
}

/** Followed by a slot; holds the id of its current game. */
export const CURRENT_PREFIX = "current:";
/** Games played on from a replay have a slot of their own, so they never displace a game in progress. */
export const PRACTICE_SLOT = "practice";
export const currentFormat: Format<string> = {
  label: "The bookmark of a game in progress",
  upgrades: [],
  schema: z.string(),
};

/** Where records from elsewhere are kept. No screen resumes it. */
export const IMPORTED_SLOT = "replays";

/**
 * The player's own seat, if a game has one: it was played here, by one person. A practice game
 * is left out, since it repeats the moves of another.
 */
export function ownSeatIn({ record, slot }: SavedGame): Seat | null {
  const people = record.players.flatMap(({ skill }, seat) => (skill ? [] : seat));
  return people.length === 1 && slot !== IMPORTED_SLOT && slot !== PRACTICE_SLOT ? (people[0] ?? null) : null;
}

export interface Receipt {
  reward: Reward | null;
}

/** Followed by a game's id. A receipt outlives its game, so that pruning never allows a second payment. */
export const RECEIPT_PREFIX = "receipt:";
export const receiptFormat: Format<Receipt> = {
  label: "The receipt for a game's reward",
  upgrades: [],
  schema: z.object({ reward: z.nullable(rewardSchema) }),
  // That there is a receipt at all shows that the game was settled.
  salvage: () => ({ reward: null }),
};

/** Whether `record` is the same game as `earlier`, played as far or further. */
export function continues(record: GameRecord, earlier: GameRecord): boolean {
  return (
    record.seed === earlier.seed && sameJson(earlier.actions, record.actions.slice(0, earlier.actions.length))
  );
}
