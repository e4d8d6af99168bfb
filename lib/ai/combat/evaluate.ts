import type { CardId } from "@/lib/engine/combat/cards";
import { victor } from "@/lib/engine/combat/duel";
import { deployEffectOf, type Effect } from "@/lib/engine/combat/effects";
import { forecasts } from "@/lib/engine/combat/forecast";
import { ofSeat, otherSeat, turnEnergy } from "@/lib/engine/combat/ship-state";
import type { Tuning } from "@/lib/engine/combat/tuning";
import type { CombatDraft, CombatState, CombatView, Pair, ShipState } from "@/lib/engine/combat/types";
import type { Seat } from "@/lib/engine/core/contract";

/** What things are worth, in points of damage. */
const WORTH = {
  win: 200,
  shield: 0.8,
  cardInHand: 2.5,
  usableEnergy: 2.2,
  /** The share of later damage, from Burn or deployments, that is expected to land. */
  later: 0.75,
  barrier: 0.8,
  armour: 1.6,
  firstEvasion: 5,
  furtherEvasion: 2.5,
  reflect: 0.9,
};

const TYPICAL_CARD_COST = 2;
const TYPICAL_DAMAGE_PER_ENERGY = 5;

/** How good the end of this turn looks, on average over backfires. `kept` is the rest of the hand. */
export function draftValue(view: CombatView, draft: CombatDraft, kept: readonly CardId[]): number {
  let value = 0;
  for (const { chance, duel } of forecasts(view, draft)) {
    const winner = victor(duel);
    if (winner === null) value += chance * standing(duel.ships, view.active, kept, view.tuning);
    else value += chance * (winner === view.active ? WORTH.win : -WORTH.win);
  }
  return value;
}

/** How far ahead `seat` is as the enemy's turn begins, in points of damage. */
export function leadOf({ ships, piles, tuning }: CombatState, seat: Seat): number {
  const foe = ofSeat(ships, otherSeat(seat));
  // Its turn has begun, so any boost or drain has already become energy.
  const boost = foe.energy - tuning.ships[foe.ship].energyPerTurn;
  return standing(ships, seat, ofSeat(piles, seat).hand, tuning) - WORTH.usableEnergy * boost;
}

function standing(ships: Pair<ShipState>, seat: Seat, kept: readonly CardId[], tuning: Tuning): number {
  const own = ofSeat(ships, seat);
  const foe = ofSeat(ships, otherSeat(seat));
  const foeEnergy = usableEnergy(foe, [], tuning);
  return (
    lastingWorth(own, tuning) -
    lastingWorth(foe, tuning) +
    WORTH.usableEnergy * (usableEnergy(own, kept, tuning) - foeEnergy) +
    defenseWorth(own, foeEnergy * TYPICAL_DAMAGE_PER_ENERGY)
  );
}

function lastingWorth(ship: ShipState, tuning: Tuning): number {
  let later = -ship.burn * tuning.burnDamage;
  for (const { card, turnsLeft } of ship.deployments) {
    for (const effect of deployEffectOf(tuning.cards[card])?.effects ?? []) {
      later += turnsLeft * repeatWorth(effect, tuning);
    }
  }
  return ship.hull + WORTH.shield * ship.shield + WORTH.cardInHand * ship.handCount + WORTH.later * later;
}

/** One turn of a deployment's effect. */
function repeatWorth(effect: Effect, tuning: Tuning): number {
  switch (effect.kind) {
    case "damage":
      return effect.amount * (effect.hits ?? 1);
    case "draw":
      return effect.amount * WORTH.cardInHand;
    case "burn":
      return effect.amount * tuning.burnDamage;
    case "gain":
      return effect.amount * (effect.status === "barrier" ? WORTH.barrier : WORTH.usableEnergy);
    default:
      return "amount" in effect ? effect.amount : 0;
  }
}

/** How much of next turn's energy the ship will have cards for. */
function usableEnergy(ship: ShipState, known: readonly CardId[], tuning: Tuning): number {
  const energy = turnEnergy(ship, tuning);
  let demand = (ship.handCount + 1 - known.length) * TYPICAL_CARD_COST;
  for (const card of known) {
    const { cost } = tuning.cards[card];
    if (cost <= energy) demand += cost;
  }
  return Math.min(energy, demand);
}

/** Defenses last one turn, so they are worth no more than the attack that is likely to come. */
function defenseWorth({ barrier, armour, evasion, reflect }: ShipState, threat: number): number {
  const dodges = evasion > 0 ? WORTH.firstEvasion + (evasion - 1) * WORTH.furtherEvasion : 0;
  const blocked = WORTH.barrier * barrier + WORTH.armour * armour + dodges;
  return Math.min(blocked, WORTH.barrier * threat) + WORTH.reflect * reflect;
}
