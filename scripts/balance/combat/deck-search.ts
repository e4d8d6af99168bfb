import { combatNpcs } from "@/lib/ai/combat/npcs";
import { traitsOf } from "@/lib/ai/combat/traits";
import { playMatch } from "@/lib/ai/simulate";
import type { CardId } from "@/lib/engine/combat/cards";
import { DECK_SIZE } from "@/lib/engine/combat/deck";
import type { ShipId } from "@/lib/engine/combat/ships";
import type { Tuning } from "@/lib/engine/combat/tuning";
import { at, range, sumBy, tally } from "@/lib/engine/core/list";
import { createRng, pick, random, type Rng } from "@/lib/engine/core/rng";
import type { Pool } from "../runner";
import { describeScores, scoreOf, seriesOf } from "./duels";
import type { Loadout } from "./random-decks";

/** How many climbs start. Half are dropped after each round. */
const CLIMBS = 16;
const ROUNDS = Math.log2(CLIMBS) + 1;
/** How far a climb leans toward each of its two themes at first, and toward a known deck. */
const HEAD_START = { theme: 2, known: 4 };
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

/**
 * A deck whose cards only work together is a peak that no climb from nothing reaches. So climbs start from
 * pairs of traits that several cards share, such as Defense and Piercing.
 */
function firstClimbs(arena: Arena, ship: ShipId): Climb[] {
  const { copies, tuning, known } = arena;
  const traits = copies.map((card) => traitsOf(card, tuning));
  const themes = [...tally(traits.flatMap((ofCopy) => [...ofCopy.keys()]))]
    .filter(([, count]) => count > 4 && count <= copies.length / 2)
    .map(([trait]) => trait);
  const rng = createRng("search/themes", ship);
  const themed = range(CLIMBS).map(() => {
    const pair = [pick(rng, themes), pick(rng, themes)];
    return traits.map((ofCopy) => HEAD_START.theme * pair.filter((theme) => ofCopy.has(theme)).length);
  });
  const fromKnown = known
    .filter((deck) => deck.ship === ship)
    .map(({ cards }) => {
      const held = tally(cards);
      return copies.map((card, copy) =>
        copy - copies.indexOf(card) < (held.get(card) ?? 0) ? HEAD_START.known : 0,
      );
    });
  return [...fromKnown, ...themed].slice(0, CLIMBS).map((leanings) => ({ ship, leanings, form: 0 }));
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
  let climbs = firstClimbs(arena, ship);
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
