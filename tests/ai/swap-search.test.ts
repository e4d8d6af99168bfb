import { describe, expect, it } from "vitest";
import { MATCHUP_GAMES, playMatchups, type Matchup } from "@/lib/ai/deck-test";
import { opponentIndex, playTrials, type PlayTrials, type Trial } from "@/lib/ai/deck-trials";
import { gamesIn, searchSwaps, type SwapBudget } from "@/lib/ai/swap-search";
import { DECK_GAMES, problemsOf } from "@/lib/decks/deck";
import { prebuiltDecks, testOpponents } from "@/lib/decks/prebuilt";
import { possibleSwaps, withSwaps } from "@/lib/decks/swaps";
import { at, range, sumBy, tally } from "@/lib/engine/core/list";
import { createRng, random } from "@/lib/engine/core/rng";

const BUDGET: SwapBudget = { screening: [240, 160], race: [120, 120], confirmation: 600 };
const { deck } = at(prebuiltDecks("combat"), 0);
const SPARE = ["rail-slug", "shield-cell", "spore-pod", "emp-burst", "shield-ram", "aegis-field"];
const swaps = possibleSwaps(deck, (id) => (SPARE.includes(id) ? 2 : 0));

/** A game in which each card adds a known amount to the lead, beside the luck of the deal and of the list. */
function gameWhere(worth: Record<string, number>, log: Trial[] = []): PlayTrials {
  return async (trials) =>
    trials.map((trial) => {
      log.push(trial);
      const luck = (of: string): number =>
        random(createRng(`${trial.seed.slice(-9)}/${trial.deal}`, of)) - 0.5;
      const { cards } = trial.deck;
      const lead = luck("deal") + luck(cards.join()) + sumBy<string>(cards, (id) => worth[id] ?? 0);
      return { lead, score: Number(lead > 0) };
    });
}

describe("the search for swaps", () => {
  it("finds the good card and the bad one, and confirms them on deals of their own", async () => {
    const log: Trial[] = [];
    const advice = await searchSwaps(
      deck,
      swaps,
      gameWhere({ "emp-burst": 0.2, "flak-burst": -0.2 }, log),
      BUDGET,
    );
    expect(at(advice.swaps, 0)).toEqual({ out: "flak-burst", into: "emp-burst", copies: 2 });
    expect(advice.helps).toBe(true);

    expect(log.length).toBe(gamesIn(BUDGET));
    const confirming = log.splice(-BUDGET.confirmation);
    expect(log.map(({ seed }) => seed)).not.toContain(at(confirming, 0).seed);
    expect(new Set(tally(confirming.map(({ deal }) => deal)).values())).toEqual(new Set([2]));
  });

  it("says that nothing helps where only luck differs", async () => {
    const { helps, low, high } = await searchSwaps(deck, swaps, gameWhere({}), BUDGET);
    expect(helps).toBe(false);
    expect(low).toBeLessThan(0);
    expect(high).toBeGreaterThan(0);
  });
});

describe.each(DECK_GAMES)("testing a %s deck", (game) => {
  const { deck } = at(prebuiltDecks(game), 0);
  const opponents = testOpponents(game).length;

  it("offers only legal swaps, within the limit of copies", () => {
    const all = possibleSwaps(deck, () => 1);
    expect(all.length).toBeGreaterThan(0);
    for (const swap of all) {
      const changed = withSwaps(deck, [swap]);
      expect([problemsOf(changed), tally<string>(changed.cards).get(swap.into)]).toEqual([[], 1]);
    }
  });

  it("plays a trial the same each time, with a lead that agrees with the result", async () => {
    const trials = range(6).map((deal) => ({ deck, seed: "trial", deal }));
    const results = await playTrials(trials);
    expect(await playTrials(trials)).toEqual(results);
    for (const { score, lead } of results) expect((score - 0.5) * lead).toBeGreaterThanOrEqual(0);
  });

  it("credits each game to its opponent", async () => {
    const beatsTheLast: PlayTrials = async (trials) =>
      trials.map(({ deal }) => ({
        score: Number(opponentIndex(deal, opponents) === opponents - 1),
        lead: 0,
      }));
    let last: Matchup[] = [];
    for await (last of playMatchups(deck, beatsTheLast));
    const games = MATCHUP_GAMES[game];
    expect(last).toEqual(
      range(opponents).map((index) => ({ games, wins: index === opponents - 1 ? games : 0 })),
    );
  });
});
