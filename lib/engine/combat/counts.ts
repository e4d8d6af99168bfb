import type { Seat } from "@/lib/engine/core/contract";
import type { Duel } from "./duel";
import { LOST_HULL_STEP, type BonusSource, type MeasuredEffect } from "./effects";
import { ofSeat, otherSeat } from "./ship-state";
import type { Cause } from "./types";

export function countOf(duel: Duel, seat: Seat, cause: Cause, source: BonusSource): number {
  const own = ofSeat(duel.ships, seat);
  const foe = ofSeat(duel.ships, otherSeat(seat));
  switch (source) {
    case "earlier-card":
    case "played":
      return duel.earlierCards;
    case "barrier":
      return own.barrier;
    case "lost-hull":
      return Math.floor((duel.tuning.ships[own.ship].hull - own.hull) / LOST_HULL_STEP);
    case "low-hull":
      return 2 * own.hull <= duel.tuning.ships[own.ship].hull ? 1 : 0;
    case "foe-shielded":
      return foe.shield > 0 ? 1 : 0;
    case "foe-unshielded":
      return foe.shield > 0 ? 0 : 1;
    case "foe-burn":
      return foe.burn;
    case "deployment":
      return own.deployments.length;
    case "other-deployment":
      return own.deployments.filter(({ id }) => id !== cause.deployment?.id).length;
    case "jettisoned":
      return duel.jettisoned;
    case "hit":
      return duel.hits;
    case "hand":
      return own.handCount;
    case "system":
      return own.systems.length;
    case "foe-deployment":
      return foe.deployments.length;
    case "turn":
      return Math.ceil(duel.turn / 2);
    case "spare-energy":
      return Math.max(0, own.energy - duel.reserved);
  }
}

/** An effect's amount with its bonus. */
export function amountOf(duel: Duel, seat: Seat, cause: Cause, { amount, bonus }: MeasuredEffect): number {
  return bonus ? amount + bonus.amount * countOf(duel, seat, cause, bonus.per) : amount;
}
