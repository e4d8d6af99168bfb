import { MATCHUP_GAMES, playMatchups, type Matchup } from "@/lib/ai/deck-test";
import { gamesIn, searchSwaps, SWAP_BUDGETS, type SwapAdvice } from "@/lib/ai/swap-search";
import type { Deck } from "@/lib/decks/deck";
import { testOpponents } from "@/lib/decks/prebuilt";
import { possibleSwaps } from "@/lib/decks/swaps";
import { trialWorkers } from "@/lib/session/trial-workers";

export interface DeckTest {
  stage: "matchups" | "swaps" | "finished" | "stopped" | "failed";
  percent: number;
  /** One for each of `testOpponents`, once the first games are in. */
  matchups: Matchup[];
  /** Null until the test has finished, and after that if there was no card to swap in. */
  advice: SwapAdvice | null;
}

export const NEW_TEST: DeckTest = { stage: "matchups", percent: 0, matchups: [], advice: null };

/**
 * Plays a legal deck's matchups in workers, then looks for swaps that leave at most `limit` copies of a card.
 * Returns the function that stops it, after which nothing more is reported.
 */
export function startDeckTest(
  listed: Deck,
  limit: (id: string) => number,
  onReport: (test: DeckTest) => void,
): () => void {
  // The order of a list must not change its result.
  const deck = { ...listed, cards: listed.cards.toSorted() } as Deck;
  const swaps = possibleSwaps(deck, limit);
  const total =
    testOpponents(deck.game).length * MATCHUP_GAMES[deck.game] +
    (swaps.length > 0 ? gamesIn(SWAP_BUDGETS[deck.game]) : 0);
  const control = new AbortController();
  let test = NEW_TEST;
  let played = 0;

  const report = (change: Partial<DeckTest>): void => {
    test = { ...test, ...change };
    if (!control.signal.aborted) onReport(test);
  };
  const play = trialWorkers(control.signal, (games) => {
    played += games;
    const percent = Math.floor((100 * played) / total);
    if (percent !== test.percent) report({ percent });
  });
  const run = async (): Promise<void> => {
    for await (const matchups of playMatchups(deck, play)) report({ matchups });
    if (swaps.length === 0) return report({ stage: "finished" });
    report({ stage: "swaps" });
    report({ advice: await searchSwaps(deck, swaps, play), stage: "finished", percent: 100 });
  };
  const stop = (): void => control.abort();

  run()
    .catch(() => report({ stage: "failed" }))
    .finally(stop);
  return stop;
}
