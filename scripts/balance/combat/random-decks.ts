import { CARD_IDS, cardOf, type CardId } from "@/lib/engine/combat/cards";
import { DECK_SIZE, maxCopies } from "@/lib/engine/combat/deck";
import { SHIP_IDS } from "@/lib/engine/combat/ships";
import type { CombatConfig } from "@/lib/engine/combat/types";
import { range, without } from "@/lib/engine/core/list";
import { pick, shuffled, type Rng } from "@/lib/engine/core/rng";

export type Loadout = CombatConfig["decks"][number];

/** One for each copy that a deck may hold. */
export const COPIES: readonly CardId[] = CARD_IDS.flatMap((card) => range(maxCopies(card)).map(() => card));
export const FIRST_SET = COPIES.filter((card) => cardOf(card).set === 1);

export function randomDeck(rng: Rng, copies: readonly CardId[] = COPIES): Loadout {
  return { ship: pick(rng, SHIP_IDS), cards: shuffled(rng, copies).slice(0, DECK_SIZE) };
}

/** The deck with `count` of its cards swapped for random legal ones. */
export function withSwaps({ ship, cards }: Loadout, count: number, rng: Rng): Loadout {
  const added = shuffled(rng, without(COPIES, cards)).slice(0, count);
  return { ship, cards: [...shuffled(rng, cards).slice(count), ...added] };
}
