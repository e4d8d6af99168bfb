import type { CardId } from "@/lib/engine/combat/cards";
import { createCombatConfig } from "@/lib/engine/combat/config";
import { DECK_SIZE } from "@/lib/engine/combat/deck";
import { STARTER_DECK } from "@/lib/engine/combat/prebuilt";
import { TUNING, type Tuning } from "@/lib/engine/combat/tuning";
import type { CombatTypes } from "@/lib/engine/combat/types";
import { without } from "@/lib/engine/core/list";
import type { NewGame } from "@/lib/stores/local-games";

/** Numbers of their own, so that a change of balance leaves these tests alone. */
const CARDS: Partial<Tuning["cards"]> = {
  "plasma-bolt": { cost: 1, effects: [{ kind: "damage", amount: 7 }] },
  "triple-strike": {
    cost: 1,
    effects: [{ kind: "damage", amount: 2, hits: 3, bonus: { per: "earlier-card", amount: 1 } }],
  },
  "void-cannon": { cost: 3, effects: [{ kind: "damage", amount: 23 }], backfire: 8 },
  "nova-launcher": { cost: 4, effects: [{ kind: "damage", amount: 23 }] },
};

const HAND: CardId[] = ["plasma-bolt", "triple-strike", "plasma-bolt", "void-cannon", "nova-launcher"];

/** A paid duel in which the player moves first, with 3 energy and a known hand, against a ship with no shield. */
export function stagedDuel(foeHull: number): NewGame<CombatTypes> {
  const cards = [...HAND, ...without(STARTER_DECK.cards, HAND)].slice(0, DECK_SIZE);
  const tuning = {
    ...TUNING,
    secondPlayerShield: 0,
    backfireChance: 0.2,
    cards: { ...TUNING.cards, ...CARDS },
    ships: { ...TUNING.ships, tank: { hull: foeHull, shield: 0, energyPerTurn: 1, handSize: 2 } },
  };
  const decks = [
    { ship: "cruiser", cards },
    { ship: "tank", cards },
  ] as const;
  return {
    config: createCombatConfig(decks, { firstMover: 0, stacked: true, tuning }),
    players: [
      { name: "You", skill: null },
      { name: "Hulk", skill: "easy" },
    ],
    stakes: { skill: "easy" },
  };
}
