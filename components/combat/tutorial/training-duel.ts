import type { CardId } from "@/lib/engine/combat/cards";
import { createCombatConfig } from "@/lib/engine/combat/config";
import { DECK_SIZE } from "@/lib/engine/combat/deck";
import { STARTER_DECK } from "@/lib/engine/combat/prebuilt";
import { TUNING } from "@/lib/engine/combat/tuning";
import type { CombatTypes } from "@/lib/engine/combat/types";
import { without } from "@/lib/engine/core/list";
import type { NewGame } from "@/lib/stores/local-games";

/** The starter deck with these cards on top. */
function stacked(top: CardId[]): CardId[] {
  return [...top, ...without(STARTER_DECK.cards, top)].slice(0, DECK_SIZE);
}

/** Worn enough to fall on the player's third turn, and to fire one small shot a turn until then. */
const TARGET_SHIP = { hull: 36, shield: 6, energyPerTurn: 1, handSize: 2 };

export const TRAINING_DUEL: NewGame<CombatTypes> = {
  config: createCombatConfig(
    [
      {
        ship: "cruiser",
        cards: stacked([
          "plasma-bolt",
          "shield-plating",
          "engine-boost",
          "nova-launcher",
          "triple-strike",
          "tesseract-lance",
          "void-cannon",
          "guided-missile",
        ]),
      },
      { ship: "tank", cards: stacked(["pulse-laser", "pulse-laser", "plasma-bolt", "plasma-bolt"]) },
    ],
    { firstMover: 0, stacked: true, tuning: { ...TUNING, ships: { ...TUNING.ships, tank: TARGET_SHIP } } },
  ),
  players: [
    { name: "You", skill: null },
    { name: "Target Hulk", skill: "easy" },
  ],
};
