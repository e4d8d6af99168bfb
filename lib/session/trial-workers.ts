import type { PlayTrials, Trial, TrialResult } from "@/lib/ai/deck-trials";
import { range } from "@/lib/engine/core/list";
import { WorkerLink } from "./workers";

/** Each worker holds its own copy of a game, and a phone has no more fast cores than this. */
const MOST_WORKERS = 4;
const TRIALS_PER_BATCH = 10;
const BATCH_TIMEOUT_MS = 60_000;

/** Plays trials on several cores. The workers end when `signal` is aborted. */
export function trialWorkers(signal: AbortSignal, onPlayed: (games: number) => void): PlayTrials {
  const links = range(Math.min(MOST_WORKERS, navigator.hardwareConcurrency || 1)).map(
    () =>
      new WorkerLink<Trial[], TrialResult[]>(
        () => new Worker(new URL("./deck-test.worker.ts", import.meta.url), { type: "module" }),
      ),
  );
  signal.addEventListener("abort", () => links.forEach((link) => link.close()));

  return async (trials) => {
    const batches: TrialResult[][] = [];
    let taken = 0;
    await Promise.all(
      links.map(async (link) => {
        while (taken * TRIALS_PER_BATCH < trials.length) {
          // A call would start a closed worker again.
          signal.throwIfAborted();
          const index = taken++;
          const batch = trials.slice(index * TRIALS_PER_BATCH, taken * TRIALS_PER_BATCH);
          batches[index] = await link.call(batch, BATCH_TIMEOUT_MS);
          onPlayed(batch.length);
        }
      }),
    );
    return batches.flat();
  };
}
