import type { Deck, DeckGame } from "@/lib/decks/deck";
import { compatibleSwaps, withSwaps, type Swap } from "@/lib/decks/swaps";
import { at, range, sumBy } from "@/lib/engine/core/list";
import { createRng, pick, type Rng } from "@/lib/engine/core/rng";
import type { PlayTrials, TrialResult } from "./deck-trials";
import { Z_95 } from "./interval";

/** The best swaps found, and how they did on deals that had no part in choosing them. */
export interface SwapAdvice {
  swaps: Swap[];
  /** Whether the whole interval of the gain is above zero. */
  helps: boolean;
  /** Win rates without and with the swaps, over the same deals. */
  before: number;
  after: number;
  /** The 95% interval of the gain. */
  low: number;
  high: number;
  deals: number;
}

/** The games of each round. */
export interface SwapBudget {
  screening: readonly number[];
  race: readonly number[];
  confirmation: number;
}

/** A game of Resonance takes several times as long as a duel. */
export const SWAP_BUDGETS: Record<DeckGame, SwapBudget> = {
  combat: { screening: [1600, 1200, 1200, 800], race: [1200, 1200], confirmation: 2400 },
  resonance: { screening: [640, 480, 480, 320], race: [360, 360], confirmation: 1200 },
};

/** Made together, a few swaps gain enough to be told from luck, where one alone often does not. */
const MOST_SWAPS = 3;
const PROBES_PER_DEAL = 8;
/** Screening keeps at least this many cards to take out, and as many to put in. */
const SHORTLIST = 4;
/** A card's mean is shrunk as if it had also been in this many probes that showed nothing. */
const PRIOR_PROBES = 10;
const DRAWS_PER_PROBE = 20;

interface Search {
  deck: Deck;
  play: PlayTrials;
  seed: string;
}

export function gamesIn({ screening, race, confirmation }: SwapBudget): number {
  return sumBy([...screening, ...race, confirmation], (games) => games);
}

/** Screens the cards, races the best swaps and confirms the winner. `swaps` must not be empty. */
export async function searchSwaps(
  deck: Deck,
  swaps: readonly Swap[],
  play: PlayTrials,
  budget: SwapBudget = SWAP_BUDGETS[deck.game],
): Promise<SwapAdvice> {
  // Each deck has its own deals, or testing again after every swap would fit the deck to one set of them.
  const search = { deck, play, seed: `swaps/${deck.cards.join()}` };
  const ranked = await screen(search, swaps, budget.screening);
  const winner = await race(search, candidatesFrom(deck, ranked), budget.race);
  return confirm(search, winner, budget.confirmation);
}

/** Plays each deal with each of its sets of swaps, and gives the results in the same shape. */
async function playDeals(
  { deck, play, seed }: Search,
  round: string,
  deals: readonly (readonly Swap[][])[],
): Promise<TrialResult[][]> {
  const results = await play(
    deals.flatMap((sets, deal) =>
      sets.map((swaps) => ({ deck: withSwaps(deck, swaps), seed: `${seed}/${round}`, deal })),
    ),
  );
  let next = 0;
  return deals.map((sets) => sets.map(() => at(results, next++)));
}

/** What the cards going out, or those coming in, have added to the leads of their probes. */
class Credits {
  private readonly totals = new Map<string, { sum: number; probes: number }>();

  add(card: string, gain: number): void {
    const { sum, probes } = this.totals.get(card) ?? { sum: 0, probes: 0 };
    this.totals.set(card, { sum: sum + gain, probes: probes + 1 });
  }

  of(card: string): number {
    const { sum, probes } = this.totals.get(card) ?? { sum: 0, probes: 0 };
    return sum / (probes + PRIOR_PROBES);
  }
}

/**
 * There are too many swaps to play each, so every probe makes a few at random, and its lead over the other probes of
 * its deal is credited to each card that moved. Each round drops the worse half of the cards. Gives the rest, best first.
 */
async function screen(search: Search, all: readonly Swap[], rounds: readonly number[]): Promise<Swap[]> {
  const rng = createRng(search.seed, "probes");
  const credits = { out: new Credits(), into: new Credits() };
  const promise = ({ out, into }: Swap): number => credits.out.of(out) + credits.into.of(into);
  let swaps = [...all];
  for (const [round, games] of rounds.entries()) {
    const deals = range(games / PROBES_PER_DEAL).map(() =>
      range(PROBES_PER_DEAL).map(() => randomSwaps(search.deck, swaps, rng)),
    );
    for (const [deal, results] of (await playDeals(search, `screen-${round}`, deals)).entries()) {
      const usual = mean(results.map(({ lead }) => lead));
      results.forEach(({ lead }, probe) => {
        for (const { out, into } of at(at(deals, deal), probe)) {
          credits.out.add(out, lead - usual);
          credits.into.add(into, lead - usual);
        }
      });
    }
    swaps.sort((a, b) => promise(b) - promise(a));
    swaps = betterHalf(betterHalf(swaps, "into"), "out");
  }
  return swaps;
}

function randomSwaps(deck: Deck, swaps: readonly Swap[], rng: Rng): Swap[] {
  const drawn = range(DRAWS_PER_PROBE).map(() => pick(rng, swaps));
  return compatibleSwaps(deck, drawn, MOST_SWAPS);
}

/** The swaps whose card on this side is among the half that come first. */
function betterHalf(ranked: readonly Swap[], side: "out" | "into"): Swap[] {
  const cards = [...new Set(ranked.map((swap) => swap[side]))];
  const kept = cards.slice(0, Math.max(SHORTLIST, Math.ceil(cards.length / 2)));
  return ranked.filter((swap) => kept.includes(swap[side]));
}

/** The best swap alone, with one more and with two; then the same without the card that it brings in. */
function candidatesFrom(deck: Deck, ranked: readonly Swap[]): Swap[][] {
  const others = ranked.filter(({ into }) => into !== at(ranked, 0).into);
  return [ranked, others].flatMap((swaps) => {
    const together = compatibleSwaps(deck, swaps, MOST_SWAPS);
    return together.map((_, last) => together.slice(0, last + 1));
  });
}

/** The candidates play the same deals, and each round drops the half with the smaller leads. */
async function race(
  search: Search,
  candidates: readonly Swap[][],
  rounds: readonly number[],
): Promise<Swap[]> {
  let runners = candidates.map((swaps) => ({ swaps, lead: 0 }));
  for (const [round, games] of rounds.entries()) {
    const sets = runners.map(({ swaps }) => swaps);
    const deals = range(Math.floor(games / sets.length)).map(() => sets);
    const results = await playDeals(search, `race-${round}`, deals);
    runners = runners
      .map(({ swaps, lead }, index) => ({
        swaps,
        lead: lead + sumBy(results, (deal) => at(deal, index).lead),
      }))
      .sort((a, b) => b.lead - a.lead)
      .slice(0, Math.ceil(runners.length / 2));
  }
  return at(runners, 0).swaps;
}

/** The race flatters its winner, so the gain is measured anew, in wins, with and without the swaps on each deal. */
async function confirm(search: Search, swaps: Swap[], games: number): Promise<SwapAdvice> {
  const pairs = await playDeals(
    search,
    "confirm",
    range(games / 2).map(() => [[], swaps]),
  );
  const gains = pairs.map((pair) => at(pair, 1).score - at(pair, 0).score);
  const before = mean(pairs.map((pair) => at(pair, 0).score));
  const gain = mean(gains);
  const margin = Z_95 * Math.sqrt(mean(gains.map((each) => (each - gain) ** 2)) / (gains.length - 1));
  const [low, high] = [gain - margin, gain + margin];
  return { swaps, helps: low > 0, before, after: before + gain, low, high, deals: pairs.length };
}

function mean(values: readonly number[]): number {
  return sumBy(values, (value) => value) / values.length;
}
