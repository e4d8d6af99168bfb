import { CARD_IDS, type CardId } from "@/lib/engine/combat/cards";
import { combatRules } from "@/lib/engine/combat/CombatEngine";
import { createCombatConfig } from "@/lib/engine/combat/config";
import { DECK_SIZE } from "@/lib/engine/combat/deck";
import { SHIPS, type ShipId } from "@/lib/engine/combat/ships";
import type { Damage } from "@/lib/engine/combat/types";
import { maxBy } from "@/lib/engine/core/list";
import { unwrap } from "@/lib/engine/core/result";

export interface Exchange {
  /** What the other ship played on the turn before. */
  defence: CardId[];
  attack: CardId[];
}

export const EXCHANGES: readonly Exchange[] = [
  { defence: ["shield-plating", "hull-reinforcement"], attack: ["guided-missile"] },
  { defence: ["reactive-armour"], attack: ["heavy-barrage"] },
  { defence: ["shield-plating"], attack: ["rail-slug"] },
  { defence: [], attack: ["target-lock", "heavy-barrage"] },
  { defence: [], attack: ["heavy-barrage", "target-lock"] },
];

export const EXAMPLE_SHIP = maxBy(SHIPS, (ship) => ship.energyPerTurn);

function deckOpeningWith(cards: CardId[]): { ship: ShipId; cards: CardId[] } {
  return { ship: EXAMPLE_SHIP.id, cards: [...new Set([...cards, ...CARD_IDS])].slice(0, DECK_SIZE) };
}

/** Plays the exchange as the opening of a real duel, and says where the damage went. */
export function damageOf({ defence, attack }: Exchange): Damage {
  const config = createCombatConfig([deckOpeningWith(defence), deckOpeningWith(attack)], {
    firstMover: 0,
    stacked: true,
  });
  const opening = combatRules.setup(config, "example").state;
  const pass = combatRules.fallback(combatRules.view(opening, 0));
  const action = pass.type === "turn" ? { ...pass, play: defence, jettison: [] } : pass;
  const { state } = unwrap(combatRules.apply(opening, 0, action));
  const { refusal, dealt } = combatRules.preview(combatRules.view(state, 1), { play: attack, jettison: [] });
  if (refusal) throw new Error(`The example ${attack.join(", ")} cannot be played: ${refusal.message}`);
  return dealt;
}
