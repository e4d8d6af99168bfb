import { combatNpcs } from "@/lib/ai/combat/npcs";
import { traitsOf } from "@/lib/ai/combat/traits";
import { playMatch } from "@/lib/ai/simulate";
import type { CardId } from "@/lib/engine/combat/cards";
import { DECK_SIZE } from "@/lib/engine/combat/deck";
import type { ShipId } from "@/lib/engine/combat/ships";
import type { Tuning } from "@/lib/engine/combat/tuning";
import { at, range, sumBy, tally } from "@/lib/engine/core/list";
import { createRng, random, shuffled, type Rng } from "@/lib/engine/core/rng";
import type { Pool } from "../runner";
import { describeScores, scoreOf, seriesOf } from "./duels";
import type { Loadout } from "./random-decks";

/** How many climbs start. Half are dropped after each round. */
const CLIMBS = 8;
const ROUNDS = Math.log2(CLIMBS) + 1;
/** Theme decks are tried for so many duels each, in heats that fewer and fewer go on from. */
const HEATS = [
  { decks: 600, games: 24 },
  { decks: 80, games: 96 },
];
/** A theme is a trait that at most this share of all copies have. */
const BROADEST_THEME = 0.2;
/** How far a climb leans at first toward the deck that it starts from. */
const HEAD_START = 3.5;
/** How far one duel moves the leanings in the first round, and the share of that left in each next one. */
const [FIRST_STEP, COOLING] = [0.16, 0.8];
/** Duels between two moves of the leanings. It divides evenly among the foes, and who moves first. */
const BATCH = 144;
/** Fresh duels, since a search's own results flatter what it chose. */
const CHECK_GAMES = 2400;

/** Where decks are searched for. */
export interface Arena {
  tuning: Tuning;
  /** One for each copy that a deck may hold. */
  copies: readonly CardId[];
  foes: readonly Loadout[];
  /** Decks to climb from, besides the themes. */
  known: readonly Loadout[];
}

interface Climb {
  ship: ShipId;
  /** For each copy: how much it is favoured. */
  leanings: number[];
  /** How its decks have done lately. */
  form: number;
}

interface Stage extends Climb {
  arena: Arena;
  games: number;
  step: number;
  seed: string;
}

/** The indices of the copies that rank highest. */
function topCopies(scores: readonly number[]): number[] {
  return range(scores.length)
    .sort((a, b) => at(scores, b) - at(scores, a))
    .slice(0, DECK_SIZE);
}

function gumbel(rng: Rng): number {
  return -Math.log(-Math.log(random(rng)));
}

function loadoutOf({ copies }: Arena, ship: ShipId, chosen: readonly number[]): Loadout {
  return { ship, cards: chosen.toSorted((a, b) => a - b).map((copy) => at(copies, copy)) };
}

/** Each foe in turn, once moving first and once second. */
function playFoe({ foes, tuning }: Arena, deck: Loadout, seed: string, game: number): number {
  const foe = at(foes, (game >> 1) % foes.length);
  return scoreOf(
    playMatch(seriesOf([deck, foe], [combatNpcs.normal, combatNpcs.normal], seed, tuning), game),
  );
}

/** Decks that hold every card of a few narrow themes, such as Piercing, Burn and Barrier, and nothing else. */
function themeDecks(arena: Arena, ship: ShipId, count: number): Loadout[] {
  const traits = arena.copies.map((card) => traitsOf(card, arena.tuning));
  const holders = [...new Set(traits.flatMap((ofCopy) => [...ofCopy.keys()]))]
    .map((trait) => range(traits.length).filter((copy) => at(traits, copy).has(trait)))
    .filter(({ length }) => length > 2 && length <= BROADEST_THEME * traits.length);
  const themes = [...new Map(holders.map((copies) => [copies.join(), copies])).values()];
  const rng = createRng("search/themes", ship);
  return range(count).map(() => {
    const copies = new Set(shuffled(rng, themes).flatMap((theme) => shuffled(rng, theme)));
    return loadoutOf(arena, ship, [...copies].slice(0, DECK_SIZE));
  });
}

export function tryDecks({
  arena,
  decks,
  games,
}: {
  arena: Arena;
  decks: Loadout[];
  games: number;
}): number[] {
  return decks.map((deck) => sumBy(range(games), (game) => playFoe(arena, deck, `heat/${games}`, game)));
}

/**
 * A deck whose cards only work together is a peak that no climb from nothing reaches, since every step toward
 * it is a step down. So climbs start from the best of many theme decks, and from the known ones.
 */
async function firstClimbs(pool: Pool, arena: Arena, ship: ShipId): Promise<Climb[]> {
  let field = themeDecks(arena, ship, at(HEATS, 0).decks);
  for (const { decks: entrants, games } of HEATS) {
    const decks = field.slice(0, entrants);
    const groups = range(entrants / 10).map((group) => ({
      arena,
      games,
      decks: decks.slice(10 * group, 10 * group + 10),
    }));
    const wins = (await pool.map(import.meta.url, tryDecks, groups)).flat();
    field = range(entrants)
      .sort((a, b) => at(wins, b) - at(wins, a))
      .map((place) => at(decks, place));
  }
  const { copies, known } = arena;
  return [...known.filter((deck) => deck.ship === ship), ...field].slice(0, CLIMBS).map(({ cards }) => {
    const held = tally(cards);
    const leanings = copies.map((card, copy) =>
      copy - copies.indexOf(card) < (held.get(card) ?? 0) ? HEAD_START : 0,
    );
    return { ship, leanings, form: 0 };
  });
}

/**
 * Every duel is played with a new deck, drawn by the current leanings. After each batch the leanings move
 * toward the copies whose decks won more, so the decks narrow down to cards that also work together.
 */
export function climb({ arena, ship, leanings: before, games, step, seed }: Stage): Climb {
  const rng = createRng(seed);
  const settings = 2 * arena.foes.length;
  let leanings = before;
  let form: number | undefined;
  for (let played = 0; played < games; played += BATCH) {
    const trials = range(BATCH).map((game) => {
      const chosen = topCopies(leanings.map((leaning) => leaning + gumbel(rng)));
      return { chosen, score: playFoe(arena, loadoutOf(arena, ship, chosen), seed, played + game) };
    });
    const meanOf = (some: typeof trials): number => sumBy(some, ({ score }) => score) / some.length;
    const par = range(settings).map((setting) =>
      meanOf(trials.filter((_, game) => game % settings === setting)),
    );
    const gains = trials.map(({ chosen, score }, game) => ({
      chosen,
      gain: score - at(par, game % settings),
    }));
    leanings = leanings.map((leaning, copy) => {
      const holding = gains.filter(({ chosen }) => chosen.includes(copy));
      // A copy that is nearly always in, or out, says less in each batch, and so takes longer steps.
      const share = (holding.length + 1) / (BATCH + 2);
      return leaning + (step * sumBy(holding, ({ gain }) => gain)) / Math.sqrt(4 * share * (1 - share));
    });
    form = 0.7 * (form ?? meanOf(trials)) + 0.3 * meanOf(trials);
  }
  return { ship, leanings, form: form ?? 0 };
}

export function checkDeck({ arena, deck }: { arena: Arena; deck: Loadout }): number[] {
  return range(CHECK_GAMES).map((game) => playFoe(arena, deck, `check/${deck.ship}`, game));
}

async function searchDeck(pool: Pool, arena: Arena, ship: ShipId, games: number): Promise<Loadout> {
  let climbs = await firstClimbs(pool, arena, ship);
  for (const round of range(ROUNDS)) {
    const stage = { arena, games: games / ROUNDS / climbs.length, step: FIRST_STEP * COOLING ** round };
    const stages = climbs.map((from, index) => ({
      ...from,
      ...stage,
      seed: `search/${ship}/${round}/${index}`,
    }));
    const climbed = await pool.map(import.meta.url, climb, stages);
    climbs = climbed.sort((a, b) => b.form - a.form).slice(0, Math.ceil(climbed.length / 2));
  }
  return loadoutOf(arena, ship, topCopies(at(climbs, 0).leanings));
}

/** A search of `games` duels for each ship, and how the deck that it finds does against the foes. */
export async function searchDecks(
  pool: Pool,
  arena: Arena,
  ships: readonly ShipId[],
  games: number,
): Promise<void> {
  for (const ship of ships) {
    const deck = await searchDeck(pool, arena, ship, games);
    const scores = await pool.map(import.meta.url, checkDeck, [{ arena, deck }]);
    const list = [...tally(deck.cards)].map(([card, copies]) => `${copies} ${card}`).join(", ");
    console.log(`${ship}: ${describeScores(scores.flat())}\n  ${list}`);
  }
}
