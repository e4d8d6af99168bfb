import { cardOf, type CardId } from "@/lib/engine/combat/cards";
import { forecasts } from "@/lib/engine/combat/forecast";
import { turnAction } from "@/lib/engine/combat/legality";
import { ofSeat, otherSeat } from "@/lib/engine/combat/ship-state";
import type { CombatAction, CombatView } from "@/lib/engine/combat/types";
import { at, maxBy, without } from "@/lib/engine/core/list";
import { pick, type Rng } from "@/lib/engine/core/rng";

const LOW_HULL = 0.3;

/** A card that kills, else a Defense card when the hull is low, else any card, until none is affordable. */
export function easyNpc(view: CombatView, rng: Rng): CombatAction {
  const { tuning } = view;
  const own = ofSeat(view.ships, view.active);
  const { hull, handSize } = tuning.ships[own.ship];
  const costOf = (card: CardId): number => tuning.cards[card].cost;

  const play: CardId[] = [];
  let energy = own.energy;
  let affordable = view.hand.filter((card) => costOf(card) <= energy);
  while (affordable.length > 0) {
    const defenses = own.hull < hull * LOW_HULL ? affordable.filter(isDefense) : [];
    const card = killer(view, play, affordable) ?? pick(rng, defenses.length > 0 ? defenses : affordable);
    play.push(card);
    energy -= costOf(card);
    affordable = without(affordable, [card]).filter((other) => costOf(other) <= energy);
  }
  const stuck = play.length === 0 && view.hand.length === handSize;
  return turnAction(view, { play, jettison: stuck ? [maxBy(view.hand, costOf)] : [] });
}

function isDefense(card: CardId): boolean {
  return cardOf(card).category === "defense";
}

/** The hardest-hitting card that ends the duel when it follows `queued`. */
function killer(view: CombatView, queued: readonly CardId[], affordable: readonly CardId[]): CardId | null {
  const target = otherSeat(view.active);
  const killers = affordable.filter((card) => {
    const play = [...queued, card];
    if (damageOf(view, card) === 0 || !couldKill(view, play)) return false;
    return ofSeat(at(forecasts(view, { play, jettison: [] }), 0).duel.ships, target).hull === 0;
  });
  return killers.length > 0 ? maxBy(killers, (card) => damageOf(view, card)) : null;
}

function damageOf(view: CombatView, card: CardId): number {
  let damage = 0;
  for (const effect of view.tuning.cards[card].effects) {
    if (effect.kind === "damage") damage += effect.amount * (effect.hits ?? 1);
  }
  return damage;
}

/** Spares a forecast when the printed damage is all that there is, and falls short of the hull. */
function couldKill(view: CombatView, play: readonly CardId[]): boolean {
  const foe = ofSeat(view.ships, otherSeat(view.active));
  if (ofSeat(view.ships, view.active).deployments.length > 0) return true;
  let damage = 0;
  for (const card of play) {
    for (const effect of view.tuning.cards[card].effects) {
      const focuses = effect.kind === "gain" && effect.status === "focus";
      if (focuses || effect.kind === "deploy" || (effect.kind === "damage" && effect.bonus)) return true;
    }
    damage += damageOf(view, card);
  }
  return damage >= foe.hull;
}
