import type { Seat } from "@/lib/engine/core/contract";
import { at, maxBy } from "@/lib/engine/core/list";
import { emit, type Duel } from "./duel";
import { ofSeat, otherSeat } from "./ship-state";
import type { Cause, Deployment, EventOf } from "./types";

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

export function deploy(duel: Duel, seat: Seat, cause: Cause, turns: number): void {
  const ship = ofSeat(duel.ships, seat);
  if (ship.deployments.length >= duel.tuning.maxDeployments) {
    remove(duel, seat, at(ship.deployments, 0), "replaced", cause);
  }
  let slot = 0;
  while (ship.deployments.some((other) => other.slot === slot)) slot++;
  const deployment = { id: ship.deployed, card: cause.card, slot, turnsLeft: turns };
  const after = { deployments: [...ship.deployments, deployment], deployed: ship.deployed + 1 };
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

/** Removes those that have just acted for the last time. */
export function expireDeployments(duel: Duel, seat: Seat): void {
  for (const deployment of ofSeat(duel.ships, seat).deployments) {
    if (deployment.turnsLeft === 1) remove(duel, seat, deployment, "expired", null);
  }
}

export function aged(deployment: Deployment): Deployment {
  return { ...deployment, turnsLeft: deployment.turnsLeft - 1 };
}
