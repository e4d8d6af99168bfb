import { at, range, sumBy, without } from "@/lib/engine/core/list";
import { pick, type Rng } from "@/lib/engine/core/rng";
import {
  CARD_IDS,
  cardAt,
  KING_VALUE,
  sortCards,
  SUITS,
  type CardId,
  type Suit,
} from "@/lib/engine/resonance/cards";
import { DECK_LIMITS, deckProblems, type DeckFormat } from "@/lib/engine/resonance/deck";
import type { Faction } from "@/lib/engine/resonance/factions";

type List = CardId[];

export interface DeckSearch {
  faction: Faction;
  format: DeckFormat;
  rng: Rng;
  /** Roughly the games to spend on each step. */
  games: number;
  /** Each list's mean lead in points over the field, from about this many new games. */
  measure(lists: List[], games: number): Promise<number[]>;
}

const PROBE_GAMES = 4;
const PROBE_SWAPS = 2;
const SHORTLIST = 3;
/** The lowest and highest value of each run to start from. */
const OWN_RUNS: Record<DeckFormat, [number, number][]> = {
  constructed: [
    [1, 5],
    [2, 5],
    [3, 6],
    [1, 7],
    [3, 9],
    [5, 9],
    [4, 10],
    [7, 13],
    [9, 13],
  ],
  dual: [
    [1, 8],
    [1, 13],
    [2, 9],
    [4, 13],
    [6, 13],
  ],
};

/** Races decks made of long runs against the best so far, then improves the winner a few cards at a time. */
export async function searchDeck(search: DeckSearch, incumbent: List, steps: number): Promise<List> {
  let best = await race(search, [await race(search, runDecks(search)), incumbent], search.games / 3);
  for (let step = 0; step < steps; step++) best = await improve(search, best);
  return sortCards(best);
}

async function improve(search: DeckSearch, list: List): Promise<List> {
  return race(search, [list, ...(await promisingChanges(search, list))]);
}

function isLegal({ faction, format }: DeckSearch, cards: List): boolean {
  return deckProblems({ faction, cards }, format).length === 0;
}

/** The smallest legal decks of one run in the faction's suit, filled up with the top of one or two others. */
function runDecks(search: DeckSearch): List[] {
  const { faction, format } = search;
  const copies = DECK_LIMITS.maxCopies[format];
  const run = (suit: Suit, top: number, length: number): List =>
    range(Math.min(top, length) * copies).map((place) => cardAt(suit, top - Math.floor(place / copies)).id);
  const ownRuns = OWN_RUNS[format].map(([low, top]) => run(faction, top, top - low + 1));
  const others = without(SUITS, [faction]);
  return ownRuns
    .flatMap((own) => {
      const missing = (DECK_LIMITS.minCards - own.length) / copies;
      const half = Math.floor(missing / 2);
      return others.flatMap((suit, index) => [
        [...own, ...run(suit, KING_VALUE, missing)],
        [
          ...own,
          ...run(suit, KING_VALUE, half),
          ...run(at(others, (index + 1) % others.length), KING_VALUE, missing - half),
        ],
      ]);
    })
    .filter((cards) => isLegal(search, cards));
}

/** Drops the weaker two thirds after each round, so that most games go to the close contenders. */
async function race(search: DeckSearch, lists: List[], games = search.games): Promise<List> {
  const rounds = Math.max(1, Math.ceil(Math.log(lists.length) / Math.log(3)));
  let runners = lists.map((list) => ({ list, points: 0 }));
  while (runners.length > 1) {
    const each = games / rounds / runners.length;
    const leads = await search.measure(
      runners.map(({ list }) => list),
      each,
    );
    runners = runners
      .map(({ list, points }, index) => ({ list, points: points + at(leads, index) * each }))
      .sort((first, second) => second.points - first.points)
      .slice(0, Math.ceil(runners.length / 3));
  }
  return at(runners, 0).list;
}

/** Plays many random variations briefly, and credits each result to the cards that went out and came in. */
async function promisingChanges(search: DeckSearch, list: List): Promise<List[]> {
  const swap = (out: List, added: List): List => [...without(list, out), ...added];
  const probes: { out: List; added: List }[] = [];
  while (probes.length < search.games / PROBE_GAMES) {
    const out = range(PROBE_SWAPS).map(() => pick(search.rng, list));
    const added = range(PROBE_SWAPS).map(() => pick(search.rng, CARD_IDS));
    const cards = swap(out, added);
    if (cards.length === list.length && isLegal(search, cards)) probes.push({ out, added });
  }
  const leads = await search.measure(
    probes.map(({ out, added }) => swap(out, added)),
    PROBE_GAMES,
  );

  const bestOf = (side: "out" | "added"): List =>
    CARD_IDS.map((card) => ({
      card,
      results: leads.filter((_, index) => at(probes, index)[side].includes(card)),
    }))
      .filter(({ results }) => results.length > 0)
      .map(({ card, results }) => ({ card, lead: sumBy(results, (lead) => lead) / results.length }))
      .sort((first, second) => second.lead - first.lead)
      .slice(0, SHORTLIST + 1)
      .map(({ card }) => card);
  const outs = bestOf("out").slice(0, SHORTLIST);
  const ins = bestOf("added");
  return [
    ...outs.flatMap((out) => ins.map((added) => swap([out], [added]))),
    ...[2, SHORTLIST].map((count) => swap(outs.slice(0, count), ins.slice(0, count))),
    ...ins.slice(0, 2).map((added) => swap([], [added])),
  ].filter((cards) => isLegal(search, cards));
}
