import type { Seat } from "@/lib/engine/core/contract";
import { sumBy } from "@/lib/engine/core/list";
import { DECK_SIZE } from "./deck";
import { STATUS_IDS, type StatusId } from "./effects";
import type { ShipId } from "./ships";
import type { Bend, Tuning } from "./tuning";
import type { CombatEvent, Damage, Pair, ShipState } from "./types";

/** The statuses that last through the enemy's turn and no longer. */
export const DEFENSES = ["barrier", "armour", "evasion", "reflect"] as const;

export function otherSeat(seat: Seat): Seat {
  return 1 - seat;
}

export function ofSeat<T>(pair: Readonly<Pair<T>>, seat: Seat): T {
  return seat === 0 ? pair[0] : pair[1];
}

export function bothSeats<T>(make: (seat: Seat) => T): Pair<T> {
  return [make(0), make(1)];
}

/** A ship as the duel opens, with its first hand dealt. */
export function freshShip(ship: ShipId, tuning: Tuning): ShipState {
  const { hull, shield, handSize } = tuning.ships[ship];
  return {
    ship,
    hull,
    shield,
    energy: 0,
    barrier: 0,
    armour: 0,
    evasion: 0,
    reflect: 0,
    focus: 0,
    nextEnergy: 0,
    stable: 0,
    burn: 0,
    deployments: [],
    systems: [],
    ready: [],
    deployed: 0,
    handCount: handSize - 1,
    deckCount: DECK_SIZE - (handSize - 1),
    queue: [],
    discard: [],
    recycled: [],
  };
}

/** Field by field: a spread is several times slower here, and search copies ships by the million. */
export function copyShip(from: ShipState): ShipState {
  return {
    ship: from.ship,
    hull: from.hull,
    shield: from.shield,
    energy: from.energy,
    barrier: from.barrier,
    armour: from.armour,
    evasion: from.evasion,
    reflect: from.reflect,
    focus: from.focus,
    nextEnergy: from.nextEnergy,
    stable: from.stable,
    burn: from.burn,
    deployments: from.deployments,
    systems: from.systems,
    ready: from.ready,
    deployed: from.deployed,
    handCount: from.handCount,
    deckCount: from.deckCount,
    queue: from.queue,
    discard: from.discard,
    recycled: from.recycled,
  };
}

/** The energy that this ship's next turn will bring, as things stand. */
export function turnEnergy(ship: ShipState, tuning: Tuning): number {
  const { energyPerTurn, scripted } = tuning.ships[ship.ship];
  // Each of a hostile's moves costs 1, so a drain cancels its last.
  return Math.max(1, (scripted ? ship.ready.length : energyPerTurn) + ship.nextEnergy);
}

export function hasBend(ship: ShipState, tuning: Tuning, bend: Bend): boolean {
  return tuning.ships[ship.ship].bends?.includes(bend) ?? false;
}

export function activeStatuses(ship: ShipState): { status: StatusId; amount: number }[] {
  return STATUS_IDS.filter((status) => ship[status] !== 0).map((status) => ({
    status,
    amount: ship[status],
  }));
}

/** The damage that got past armour. */
export function damageTotal({ barrier, shield, hull }: Damage): number {
  return barrier + shield + hull;
}

export function damageTaken(events: readonly CombatEvent[], seat: Seat): number {
  return sumBy(events, (event) =>
    "damage" in event && event.target === seat ? damageTotal(event.damage) : 0,
  );
}

/** By hits, Reflect and Burn. Backfire and recoil are the enemy's own doing. */
export function damageDealt(events: readonly CombatEvent[], seat: Seat): number {
  return damageTaken(
    events.filter((event) => !(event.type === "backfire" && event.seat !== seat) && event.type !== "recoil"),
    otherSeat(seat),
  );
}

export function sumDamage(parts: readonly Damage[]): Damage {
  const total = { armour: 0, barrier: 0, shield: 0, hull: 0 };
  for (const part of parts) {
    total.armour += part.armour;
    total.barrier += part.barrier;
    total.shield += part.shield;
    total.hull += part.hull;
  }
  return total;
}
