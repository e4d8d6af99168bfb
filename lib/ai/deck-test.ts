import type { Deck } from "@/lib/decks/deck";
import { prebuiltDecks } from "@/lib/decks/prebuilt";
import type { Outcome } from "@/lib/engine/core/contract";
import { range } from "@/lib/engine/core/list";
import { deckSeries } from "./deck-series";
import { playMatch } from "./simulate";

/** Fixed, so that a deck always gets the same result. */
const SEED = "deck-test";

export interface TestBatch {
  /** A legal deck. */
  deck: Deck;
  firstGame: number;
  games: number;
}

/** The outcomes against each prebuilt deck of the game, with the `normal` NPC on both sides and the deck in seat 0. */
export function playTestBatch({ deck, firstGame, games }: TestBatch): Promise<Outcome[][]> {
  return Promise.all(
    prebuiltDecks(deck.game).map(async (opponent) => {
      const series = await deckSeries([deck, opponent.deck], ["normal", "normal"], SEED);
      return range(games).map((game) => playMatch(series, firstGame + game));
    }),
  );
}
