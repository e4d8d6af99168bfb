import type { TestBatch } from "@/lib/ai/deck-test";
import { tallyOutcomes, type Tally } from "@/lib/ai/simulate";
import type { Deck } from "@/lib/decks/deck";
import type { Outcome } from "@/lib/engine/core/contract";
import { WorkerLink } from "@/lib/session/workers";

/** Against each prebuilt deck. */
export const TEST_GAMES = 200;
/** Even, so that a test cut short has as many games moving first as second. */
const GAMES_PER_BATCH = 4;
const BATCH_TIMEOUT_MS = 60_000;

interface Listeners {
  /** One tally for each prebuilt deck, in their order. */
  onReport: (tallies: Tally[]) => void;
  onFailure: () => void;
}

/** Plays the deck against the prebuilt ones in a worker. Returns the function that cancels it. */
export function startDeckTest(deck: Deck, { onReport, onFailure }: Listeners): () => void {
  const link = new WorkerLink<TestBatch, Outcome[][]>(
    () => new Worker(new URL("../session/deck-test.worker.ts", import.meta.url), { type: "module" }),
  );
  let cancelled = false;

  const run = async (): Promise<void> => {
    let outcomes: Outcome[][] = [];
    for (let firstGame = 0; firstGame < TEST_GAMES; firstGame += GAMES_PER_BATCH) {
      const batch = await link.call({ deck, firstGame, games: GAMES_PER_BATCH }, BATCH_TIMEOUT_MS);
      if (cancelled) return;
      outcomes = batch.map((games, opponent) => [...(outcomes[opponent] ?? []), ...games]);
      onReport(outcomes.map((games) => tallyOutcomes(games)));
    }
    link.close();
  };
  run().catch(() => cancelled || onFailure());

  return () => {
    cancelled = true;
    link.close();
  };
}

export { newId as newSampleSeed } from "@/lib/storage/id";
