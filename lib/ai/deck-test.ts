import type { Deck, DeckGame } from "@/lib/decks/deck";
import { prebuiltDecks, testOpponents } from "@/lib/decks/prebuilt";
import type { Outcome } from "@/lib/engine/core/contract";
import { at, range } from "@/lib/engine/core/list";
import { deckSeries } from "./deck-series";
import { opponentIndex, type PlayTrials } from "./deck-trials";
import { playMatch } from "./simulate";

/** Fixed, so that a deck always gets the same result. */
const SEED = "deck-test";

/** Against each opponent. */
export const MATCHUP_GAMES: Record<DeckGame, number> = { combat: 200, resonance: 100 };
/** Even, so that a test cut short has as many games moving first as second. */
const GAMES_PER_REPORT = 10;

export interface Matchup {
  /** A draw is half a win. */
  wins: number;
  games: number;
}

/** Plays a legal deck against each of `testOpponents`, and gives the results so far every few games. */
export async function* playMatchups(deck: Deck, play: PlayTrials): AsyncGenerator<Matchup[]> {
  const opponents = testOpponents(deck.game).length;
  const wins = new Array<number>(opponents).fill(0);
  for (let games = 0; games < MATCHUP_GAMES[deck.game]; games += GAMES_PER_REPORT) {
    const deals = range(GAMES_PER_REPORT * opponents).map((deal) => games * opponents + deal);
    const results = await play(deals.map((deal) => ({ deck, seed: SEED, deal })));
    results.forEach(({ score }, index) => {
      const opponent = opponentIndex(at(deals, index), opponents);
      wins[opponent] = at(wins, opponent) + score;
    });
    yield wins.map((won) => ({ wins: won, games: games + GAMES_PER_REPORT }));
  }
}

/** @deprecated The input of `playTestBatch`. */
export interface TestBatch {
  /** A legal deck. */
  deck: Deck;
  firstGame: number;
  games: number;
}

/**
 * The outcomes against each prebuilt deck of the game, with the `normal` NPC on both sides and the deck in seat 0.
 * @deprecated Use `playMatchups`, which also plays the strongest known decks.
 */
export function playTestBatch({ deck, firstGame, games }: TestBatch): Promise<Outcome[][]> {
  return Promise.all(
    prebuiltDecks(deck.game).map(async (opponent) => {
      const series = await deckSeries([deck, opponent.deck], ["normal", "normal"], SEED);
      return range(games).map((game) => playMatch(series, firstGame + game));
    }),
  );
}
