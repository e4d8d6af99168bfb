import * as z from "zod/mini";
import { transact } from "./database";
import type { Format } from "./format";
import { readGame, REVIEW_PREFIX } from "./saved-game";

/** What the coach found in one of the player's own games. */
export interface SavedReview {
  gameId: string;
  /** One id from `HABITS` for each clear mistake that showed one. */
  habits: string[];
}

export const reviewFormat: Format<SavedReview> = {
  label: "The coach's notes on a game",
  upgrades: [],
  schema: z.object({ gameId: z.string(), habits: z.array(z.string()) }),
};

/** Nothing is stored for a game that has been deleted meanwhile. */
export function saveReview(review: SavedReview): Promise<void> {
  return transact(async (tx) => {
    if (await readGame(tx, review.gameId)) tx.write(REVIEW_PREFIX + review.gameId, reviewFormat, review);
  });
}

export function listReviews(): Promise<SavedReview[]> {
  return transact((tx) => tx.readAll(REVIEW_PREFIX, reviewFormat));
}
