import { combatNpcs } from "@/lib/ai/combat/npcs";
import { playMatch } from "@/lib/ai/simulate";
import { CARD_IDS, type CardId } from "@/lib/engine/combat/cards";
import { DECK_SIZE, maxCopies } from "@/lib/engine/combat/deck";
import type { ShipId } from "@/lib/engine/combat/ships";
import { at, range, sumBy } from "@/lib/engine/core/list";
import { createRng, pick, random, type Rng } from "@/lib/engine/core/rng";
import { scoreOf, seriesOf, type Loadout } from "./duels";

const BATCH = 250;
const STEP = 20;

/** One for each copy that a deck may hold. */
export const COPIES: readonly CardId[] = CARD_IDS.flatMap((card) => range(maxCopies(card)).map(() => card));

export interface DeckSearch {
  ship: ShipId;
  field: Loadout[];
  games: number;
  seed: string;
  /** The leaning toward each of `COPIES` to start from. */
  leanings: number[];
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

function loadoutOf(ship: ShipId, copies: readonly number[]): Loadout {
  return { ship, cards: copies.toSorted((a, b) => a - b).map((copy) => at(COPIES, copy)) };
}

/**
 * Every duel is played with a new deck, drawn by the current leanings. After each batch the leanings move
 * toward the copies whose decks won more, so the decks narrow down to cards that also work together.
 */
export function searchDeck({ ship, field, games, seed, leanings: start }: DeckSearch): Loadout {
  const rng = createRng(seed, ship);
  const leanings = [...start];
  for (let played = 0; played < games; played += BATCH) {
    const trials = range(BATCH).map((game) => {
      const copies = topCopies(leanings.map((leaning) => leaning + gumbel(rng)));
      const decks = [loadoutOf(ship, copies), pick(rng, field)] as const;
      const series = seriesOf(decks, [combatNpcs.normal, combatNpcs.normal], seed);
      return { copies, score: scoreOf(playMatch(series, played + game)) };
    });
    const mean = sumBy(trials, ({ score }) => score) / BATCH;
    for (const { copies, score } of trials) {
      for (const copy of copies) leanings[copy] = at(leanings, copy) + (STEP * (score - mean)) / BATCH;
    }
  }
  return loadoutOf(ship, topCopies(leanings));
}
