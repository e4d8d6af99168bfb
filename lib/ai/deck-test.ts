import type { Deck } from "@/lib/decks/deck";
import { prebuiltDecks } from "@/lib/decks/prebuilt";
import type { Outcome } from "@/lib/engine/core/contract";
import { at } from "@/lib/engine/core/list";
import { deckSeries } from "./deck-series";
import { winRate, type WinRate } from "./interval";
import { playMatch, tallyOutcomes, type Tally } from "./simulate";

export const TEST_GAMES = 200;
/** Even, so that each report has as many games moving first as second. */
const GAMES_PER_REPORT = 4;
/** Fixed, so that a deck always gets the same result. */
const SEED = "deck-test";

/**
 * Plays a legal deck against each prebuilt deck of its game, with the `normal` NPC on both sides. The opponents
 * take turns, so a test that is cut short still says something of each. Reports one tally for each, in order.
 */
export async function testDeck(deck: Deck, games: number, report: (tallies: Tally[]) => void): Promise<void> {
  const matchups = await Promise.all(
    prebuiltDecks(deck.game).map(async (opponent) => ({
      series: await deckSeries([deck, opponent.deck], ["normal", "normal"], SEED),
      outcomes: [] as Outcome[],
    })),
  );
  for (let played = 1; played <= games; played++) {
    for (const { series, outcomes } of matchups) outcomes.push(playMatch(series, played - 1));
    if (played % GAMES_PER_REPORT === 0 || played === games)
      report(matchups.map(({ outcomes }) => tallyOutcomes(outcomes)));
  }
}

/** The tested deck's rate, with a draw as half a win. */
export function testedRate({ wins, draws, games }: Tally): WinRate {
  return winRate(at(wins, 0) + draws / 2, games);
}
