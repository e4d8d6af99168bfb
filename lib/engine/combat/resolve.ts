import type { Seat } from "@/lib/engine/core/contract";
import { at } from "@/lib/engine/core/list";
import type { CardId } from "./cards";
import { amountOf, countOf } from "./counts";
import { attack, recoil } from "./damage";
import { deploy, install, sabotage, shootDown, spendDeployment } from "./deployments";
import { emit, isDecided, type Duel } from "./duel";
import {
  deployEffectOf,
  namedCard,
  type Effect,
  type MeasuredEffect,
  type Moment,
  type Spendable,
  type StatusId,
} from "./effects";
import { draw, forceDiscard, jam } from "./piles";
import { DEFENSES, ofSeat, otherSeat } from "./ship-state";
import { setOffBy, waitingFor, type Firing } from "./triggers";
import type { Cause, ShipState } from "./types";

/** In one turn. Far more than any deck reaches, but a record carries its own cards, which may branch without end. */
export const MOST_FIRINGS = 100;
/** Of one effect other than damage, so that a bonus that feeds itself stays a plain number. */
const LARGEST_AMOUNT = 999;

/** Resolves effects in order, each with the triggers that it sets off, and stops the moment a hull is gone. */
export function resolveEffects(
  duel: Duel,
  seat: Seat,
  cause: Cause,
  effects: readonly Effect[],
  times = 1,
): void {
  for (const effect of effects) {
    if (isDecided(duel)) return;
    if (effect.if && countOf(duel, seat, cause, effect.if) === 0) continue;
    resolveEffect(duel, seat, cause, effect, times);
    resolveTriggers(duel);
  }
}

/** Fires the triggers of the events since the last call. */
export function resolveTriggers(duel: Duel): void {
  const from = duel.heard;
  const to = (duel.heard = duel.events.length);
  if (!duel.hasTriggers) return;
  for (let index = from; index < to; index++) {
    for (const firing of setOffBy(duel, at(duel.events, index))) fire(duel, firing);
  }
}

/** Fires a seat's triggers for a moment that no event announces. */
export function fireAll(duel: Duel, seat: Seat, when: Moment): void {
  if (!duel.hasTriggers) return;
  for (const firing of waitingFor(duel, seat, when)) fire(duel, firing);
}

/** A trigger is never set off by its own chain, so every chain ends. */
function fire(duel: Duel, firing: Firing): void {
  const { seat, cause, trigger, times } = firing;
  if (isDecided(duel) || duel.fired >= MOST_FIRINGS) return;
  if (duel.chain.some((link) => link.seat === seat && link.trigger === trigger)) return;
  if (trigger.if && countOf(duel, seat, cause, trigger.if) === 0) return;

  duel.fired++;
  duel.chain.push(firing);
  emit(duel, { type: "trigger", seat, target: seat, cause, when: trigger.when, after: {} });
  resolveEffects(duel, seat, cause, trigger.effects, times);
  if (trigger.spends && !isDecided(duel)) {
    spendDeployment(duel, seat, cause, cause.deployment?.id);
    resolveTriggers(duel);
  }
  duel.chain.pop();
}

export function runDeployments(duel: Duel, seat: Seat): void {
  const ship = ofSeat(duel.ships, seat);
  for (const deployment of ship.deployments) {
    // An earlier one may have set off something that removed it.
    if (!ship.deployments.includes(deployment)) continue;
    const { card } = deployment;
    resolveEffects(duel, seat, { card, deployment }, deployEffectOf(duel.tuning.cards[card])?.effects ?? []);
  }
}

function resolveEffect(duel: Duel, seat: Seat, cause: Cause, effect: Effect, times: number): void {
  switch (effect.kind) {
    case "damage":
      return attack(duel, seat, cause, effect, times);
    case "strip":
      return clear(duel, seat, otherSeat(seat), cause, DEFENSES);
    case "extinguish":
      return clear(duel, seat, seat, cause, ["burn"]);
    case "bank":
      return bank(duel, seat, cause);
    case "spend":
      return spend(duel, seat, cause, effect.what);
    case "deploy":
      return deploy(duel, seat, cause, effect.turns);
    case "launch":
      return launch(duel, seat, cause, namedCard(effect));
    case "jam":
      return jam(duel, seat, cause, namedCard(effect));
    case "install":
      return install(duel, seat, cause);
    case "command":
      return runDeployments(duel, seat);
    default:
      return resolveAmount(
        duel,
        seat,
        cause,
        effect,
        Math.min(times * amountOf(duel, seat, cause, effect), LARGEST_AMOUNT),
      );
  }
}

function resolveAmount(
  duel: Duel,
  seat: Seat,
  cause: Cause,
  effect: Exclude<MeasuredEffect, { kind: "damage" }>,
  amount: number,
): void {
  switch (effect.kind) {
    case "gain":
      return addStatus(duel, seat, seat, cause, effect.status, amount);
    case "burn":
      return addStatus(duel, seat, otherSeat(seat), cause, "burn", amount);
    case "drain":
      return addStatus(duel, seat, otherSeat(seat), cause, "nextEnergy", -amount);
    case "repair":
      return repair(duel, seat, cause, "hull", amount);
    case "recharge":
      return repair(duel, seat, cause, "shield", amount);
    case "recoil":
      return recoil(duel, seat, cause, amount);
    case "draw":
      return draw(duel, seat, cause, amount);
    case "discard":
      return forceDiscard(duel, seat, cause, amount);
    case "shoot-down":
      return shootDown(duel, seat, cause, amount);
    case "sabotage":
      return sabotage(duel, seat, cause, amount);
    default:
      return effect satisfies never;
  }
}

function launch(duel: Duel, seat: Seat, cause: Cause, card: CardId): void {
  deploy(duel, seat, cause, deployEffectOf(duel.tuning.cards[card])?.turns ?? 1, card);
}

function bank(duel: Duel, seat: Seat, cause: Cause): void {
  const amount = countOf(duel, seat, cause, "spare-energy");
  if (amount === 0) return;
  const { energy, nextEnergy } = ofSeat(duel.ships, seat);
  const after = { energy: energy - amount, nextEnergy: nextEnergy + amount };
  emit(duel, { type: "status", seat, target: seat, cause, status: "nextEnergy", amount, after });
}

function spend(duel: Duel, seat: Seat, cause: Cause, what: Spendable): void {
  const own = ofSeat(duel.ships, seat);
  if (what === "deployment") return spendDeployment(duel, seat, cause, own.deployments[0]?.id);
  const amount = countOf(duel, seat, cause, what);
  if (amount === 0) return;
  const after = {
    barrier: { barrier: 0 },
    "foe-burn": { burn: 0 },
    "spare-energy": { energy: own.energy - amount },
  }[what];
  const target = what === "foe-burn" ? otherSeat(seat) : seat;
  emit(duel, { type: "spend", seat, target, cause, what, amount, after });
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
