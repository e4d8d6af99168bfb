import { at, range, sumBy, without } from "@/lib/engine/core/list";
import { pick, type Rng } from "@/lib/engine/core/rng";
import {
  CARD_IDS,
  cardAt,
  cardOf,
  cardsOfSuit,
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
  /** Each list's mean lead in points over the field, from about this many new deals, the same for all. */
  measure(lists: List[], games: number): Promise<number[]>;
}

const PROBE_GAMES = 4;
const PROBE_SWAPS = 2;
const SHORTLIST = 3;
/** The top value of each run to try in the faction's suit. Past the King a run goes on with the Ace, for Full Axis. */
const OWN_TOPS = [5, 7, 8, 10, 13, 14, 16, 18];
const OTHER_TOPS = [13, 14];

/** Races runs in the faction's suit, then runs in the others, then improves the winner a few cards at a time. */
export async function searchDeck(search: DeckSearch, incumbent: List, steps: number): Promise<List> {
  const withOwnRuns = ownRuns(search).map((own) => at(completions(search, own), 0));
  const own = cardsOfSuit(await race(search, withOwnRuns), search.faction);
  let best = await race(search, [incumbent, ...completions(search, own)]);
  for (let step = 0; step < steps; step++) best = await improve(search, best);
  return sortCards(best);
}

async function improve(search: DeckSearch, list: List): Promise<List> {
  return race(search, [list, ...(await promisingChanges(search, list))]);
}

function isLegal({ faction, format }: DeckSearch, cards: List): boolean {
  return deckProblems({ faction, cards }, format).length === 0;
}

/** `count` cards of a suit from `top` downward, with every copy allowed. */
function run({ format }: DeckSearch, suit: Suit, top: number, count: number): List {
  const copies = DECK_LIMITS.maxCopies[format];
  const valueAt = (place: number): number =>
    ((top - 1 - Math.floor(place / copies) + KING_VALUE) % KING_VALUE) + 1;
  return range(count).map((place) => cardAt(suit, valueAt(place)).id);
}

function ownRuns(search: DeckSearch): List[] {
  const counts = search.format === "dual" ? [8, 10, 13] : [8, 10, 12, 14];
  const runs = OWN_TOPS.flatMap((top) =>
    counts.map((count) => sortCards(run(search, search.faction, top, count))),
  );
  return [...new Map(runs.map((cards) => [cards.join(), cards])).values()];
}

/** The smallest legal decks with these cards, filled up with a high run of one other suit or of two. */
function completions(search: DeckSearch, own: List): List[] {
  const missing = DECK_LIMITS.minCards - own.length;
  const copies = DECK_LIMITS.maxCopies[search.format];
  const half = copies * Math.floor(missing / copies / 2);
  const others = without(SUITS, [search.faction]);
  return OTHER_TOPS.flatMap((top) =>
    others.flatMap((suit, index) => [
      [...own, ...run(search, suit, top, missing)],
      [
        ...own,
        ...run(search, suit, top, half),
        ...run(search, at(others, (index + 1) % others.length), top, missing - half),
      ],
    ]),
  );
}

/** The cards worth trying in a list: further copies of its own, and their neighbours. */
function nearbyCards(search: DeckSearch, list: List): List {
  const near = list
    .map(cardOf)
    .flatMap(({ suit, value }) => [-1, 0, 1].flatMap((step) => run(search, suit, value + step, 1)));
  return [...new Set(near)];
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
  const nearby = nearbyCards(search, list);
  const probes: { out: List; added: List }[] = [];
  while (probes.length < search.games / PROBE_GAMES) {
    const out = range(PROBE_SWAPS).map(() => pick(search.rng, list));
    const added = range(PROBE_SWAPS).map(() => pick(search.rng, nearby));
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
  ].filter((cards) => isLegal(search, cards));
}
