import { proxy, wrap } from "comlink";
import { TEST_GAMES, type testDeck } from "@/lib/ai/deck-test";
import type { Tally } from "@/lib/ai/simulate";
import type { Deck } from "@/lib/decks/deck";

interface Listeners {
  onReport: (tallies: Tally[]) => void;
  onFailure: () => void;
}

/** Runs `testDeck` in a worker of its own. Returns the function that ends it, finished or not. */
export function startDeckTest(deck: Deck, { onReport, onFailure }: Listeners): () => void {
  let worker: Worker | undefined;
  let wanted = true;
  const run = async (): Promise<void> => {
    worker = new Worker(new URL("./deck-test.worker.ts", import.meta.url), { type: "module" });
    worker.addEventListener("error", onFailure);
    const report = (tallies: Tally[]): void => {
      if (wanted) onReport(tallies);
    };
    await wrap<typeof testDeck>(worker)(deck, TEST_GAMES, proxy(report));
  };
  run().catch(onFailure);
  return () => {
    wanted = false;
    worker?.terminate();
  };
}
