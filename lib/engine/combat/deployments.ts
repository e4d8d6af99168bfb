import type { Seat } from "@/lib/engine/core/contract";
import { at, maxBy } from "@/lib/engine/core/list";
import type { CardId } from "./cards";
import { emit, type Duel } from "./duel";
import { ofSeat, otherSeat } from "./ship-state";
import type { Cause, Deployment, EventOf, System } from "./types";

function remove(
  duel: Duel,
  owner: Seat,
  deployment: Deployment,
  reason: EventOf<"deployment-end">["reason"],
  cause: Cause | null,
): void {
  const seat = reason === "shot-down" ? otherSeat(owner) : owner;
  const deployments = ofSeat(duel.ships, owner).deployments.filter(({ id }) => id !== deployment.id);
  emit(duel, {
    type: "deployment-end",
    seat,
    target: owner,
    cause,
    deployment,
    reason,
    after: { deployments },
  });
}

function freeSlot(taken: readonly { slot: number }[]): number {
  let slot = 0;
  while (taken.some((other) => other.slot === slot)) slot++;
  return slot;
}

export function deploy(duel: Duel, seat: Seat, cause: Cause, turns: number, card: CardId = cause.card): void {
  const ship = ofSeat(duel.ships, seat);
  if (ship.deployments.length >= duel.tuning.maxDeployments) {
    remove(duel, seat, at(ship.deployments, 0), "replaced", cause);
  }
  const deployment = { id: ship.deployed, card, slot: freeSlot(ship.deployments), turnsLeft: turns };
  const after = { deployments: [...ship.deployments, deployment], deployed: ship.deployed + 1 };
  if (duel.tuning.cards[card].triggers) duel.hasTriggers = true;
  emit(duel, { type: "deploy", seat, target: seat, cause, deployment, after });
}

export function shootDown(duel: Duel, seat: Seat, cause: Cause, count: number): void {
  const target = otherSeat(seat);
  const foe = ofSeat(duel.ships, target);
  for (let shot = 0; shot < count && foe.deployments.length > 0; shot++) {
    const longestLived = maxBy(foe.deployments, ({ turnsLeft }) => turnsLeft);
    remove(duel, target, longestLived, "shot-down", cause);
  }
}

/** Uses up one of a seat's own deployments, if it is still there. */
export function spendDeployment(duel: Duel, seat: Seat, cause: Cause, id: number | undefined): void {
  const deployment = ofSeat(duel.ships, seat).deployments.find((other) => other.id === id);
  if (deployment) remove(duel, seat, deployment, "spent", cause);
}

/** Removes those that have just acted for the last time. */
export function expireDeployments(duel: Duel, seat: Seat): void {
  for (const deployment of ofSeat(duel.ships, seat).deployments) {
    if (deployment.turnsLeft === 1) remove(duel, seat, deployment, "expired", null);
  }
}

export function aged(deployment: Deployment): Deployment {
  return { ...deployment, turnsLeft: deployment.turnsLeft - 1 };
}

function removeSystem(
  duel: Duel,
  owner: Seat,
  system: System,
  reason: EventOf<"system-end">["reason"],
  cause: Cause,
): void {
  const seat = reason === "sabotaged" ? otherSeat(owner) : owner;
  const systems = ofSeat(duel.ships, owner).systems.filter(({ id }) => id !== system.id);
  emit(duel, { type: "system-end", seat, target: owner, cause, system, reason, after: { systems } });
}

export function install(duel: Duel, seat: Seat, cause: Cause): void {
  const ship = ofSeat(duel.ships, seat);
  if (ship.systems.length >= duel.tuning.maxSystems)
    removeSystem(duel, seat, at(ship.systems, 0), "replaced", cause);
  const system = { id: ship.deployed, card: cause.card, slot: freeSlot(ship.systems) };
  const after = { systems: [...ship.systems, system], deployed: ship.deployed + 1 };
  duel.hasTriggers = true;
  emit(duel, { type: "install", seat, target: seat, cause, system, after });
}

/** Destroys the enemy's newest systems. */
export function sabotage(duel: Duel, seat: Seat, cause: Cause, count: number): void {
  const target = otherSeat(seat);
  for (const system of ofSeat(duel.ships, target).systems.slice(-count).reverse()) {
    removeSystem(duel, target, system, "sabotaged", cause);
  }
}
