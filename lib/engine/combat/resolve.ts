import type { Seat } from "@/lib/engine/core/contract";
import { attack } from "./damage";
import { deploy, shootDown } from "./deployments";
import { emit, isDecided, type Duel } from "./duel";
import { deployEffectOf, type Effect, type StatusId } from "./effects";
import { draw, forceDiscard } from "./piles";
import { DEFENSES, ofSeat, otherSeat } from "./ship-state";
import type { Cause, ShipState } from "./types";

/** Resolves effects in order, and stops the moment a hull is gone. */
export function resolveEffects(duel: Duel, seat: Seat, cause: Cause, effects: readonly Effect[]): void {
  for (const effect of effects) {
    if (isDecided(duel)) return;
    resolveEffect(duel, seat, cause, effect);
  }
}

export function runDeployments(duel: Duel, seat: Seat): void {
  for (const deployment of ofSeat(duel.ships, seat).deployments) {
    const { card } = deployment;
    resolveEffects(duel, seat, { card, deployment }, deployEffectOf(duel.tuning.cards[card])?.effects ?? []);
  }
}

function resolveEffect(duel: Duel, seat: Seat, cause: Cause, effect: Effect): void {
  switch (effect.kind) {
    case "damage":
      return attack(duel, seat, cause, effect);
    case "gain":
      return addStatus(duel, seat, seat, cause, effect.status, effect.amount);
    case "burn":
      return addStatus(duel, seat, otherSeat(seat), cause, "burn", effect.amount);
    case "drain":
      return addStatus(duel, seat, otherSeat(seat), cause, "nextEnergy", -effect.amount);
    case "repair":
      return repair(duel, seat, cause, "hull", effect.amount);
    case "recharge":
      return repair(duel, seat, cause, "shield", effect.amount);
    case "strip":
      return clear(duel, seat, otherSeat(seat), cause, DEFENSES);
    case "extinguish":
      return clear(duel, seat, seat, cause, ["burn"]);
    case "draw":
      return draw(duel, seat, cause, effect.amount);
    case "discard":
      return forceDiscard(duel, seat, cause, effect.amount);
    case "deploy":
      return deploy(duel, seat, cause, effect.turns);
    case "shoot-down":
      return shootDown(duel, seat, cause, effect.amount);
    case "command":
      return runDeployments(duel, seat);
    default:
      return effect satisfies never;
  }
}

function addStatus(
  duel: Duel,
  seat: Seat,
  target: Seat,
  cause: Cause,
  status: StatusId,
  amount: number,
): void {
  const after: Partial<ShipState> = {};
  after[status] = ofSeat(duel.ships, target)[status] + amount;
  emit(duel, { type: "status", seat, target, cause, status, amount, after });
}

function repair(duel: Duel, seat: Seat, cause: Cause, part: "hull" | "shield", most: number): void {
  const ship = ofSeat(duel.ships, seat);
  // The second player's shield starts above the maximum, and a recharge must not lower it.
  const amount = Math.max(0, Math.min(most, duel.tuning.ships[ship.ship][part] - ship[part]));
  const after: Partial<ShipState> = {};
  after[part] = ship[part] + amount;
  emit(duel, { type: "repair", seat, target: seat, cause, part, amount, after });
}

function clear(duel: Duel, seat: Seat, target: Seat, cause: Cause, removable: readonly StatusId[]): void {
  const ship = ofSeat(duel.ships, target);
  const statuses = removable.filter((status) => ship[status] > 0);
  const after: Partial<ShipState> = {};
  for (const status of statuses) after[status] = 0;
  emit(duel, { type: "cleared", seat, target, cause, statuses, after });
}
