import type { Seat } from "@/lib/engine/core/contract";
import type { Rng } from "@/lib/engine/core/rng";
import { copyShip, ofSeat } from "./ship-state";
import type { Trigger } from "./effects";
import type { Tuning } from "./tuning";
import type { Pair, Piles, ShipEvent, ShipState, PublicDuel } from "./types";

/**
 * The working copy that a turn is resolved on. Its ships and piles are shallow copies, so their lists are
 * replaced and never changed in place.
 */
export interface Duel {
  tuning: Tuning;
  ships: Pair<ShipState>;
  /** Null in a forecast, which counts cards without knowing them. */
  secrets: { piles: Pair<Piles>; luck: Rng } | null;
  /** Asked once for each Alien card that is not held by Stable. */
  backfires: (chance: number) => boolean;
  turn: number;
  /** The place in the queue of the card now resolving. */
  earlierCards: number;
  /** The energy that the rest of the queue will cost. */
  reserved: number;
  /** So far this turn: cards jettisoned, cards drawn by effects, hits landed by cards, and triggers fired. */
  jettisoned: number;
  drawn: number;
  hits: number;
  fired: number;
  /** The triggers now resolving, outermost first. */
  chain: { seat: Seat; trigger: Trigger }[];
  events: ShipEvent[];
  /** How many of the events the triggers have been told of. */
  heard: number;
  /** False until a card with triggers is in play. Most turns have none, and search meets them by the million. */
  hasTriggers: boolean;
}

function holdsTriggers({ ship, systems, deployments }: ShipState, tuning: Tuning): boolean {
  if (systems.length > 0 || tuning.ships[ship].traits) return true;
  for (const { card } of deployments) if (tuning.cards[card].triggers) return true;
  return false;
}

export function openDuel(table: PublicDuel, secrets: Duel["secrets"], backfires: Duel["backfires"]): Duel {
  const ships: Pair<ShipState> = [copyShip(table.ships[0]), copyShip(table.ships[1])];
  return {
    tuning: table.tuning,
    ships,
    secrets,
    backfires,
    turn: table.turn,
    earlierCards: 0,
    reserved: 0,
    jettisoned: 0,
    drawn: 0,
    hits: 0,
    fired: 0,
    chain: [],
    events: [],
    heard: 0,
    hasTriggers: holdsTriggers(ships[0], table.tuning) || holdsTriggers(ships[1], table.tuning),
  };
}

/** The only way in which a ship changes, so the events always tell the whole story. */
export function emit(duel: Duel, event: ShipEvent): void {
  Object.assign(ofSeat(duel.ships, event.target), event.after);
  duel.events.push(event);
}

/** The seat whose enemy has no hull left, or null. */
export function victor({ ships }: Pick<Duel, "ships">): Seat | null {
  if (ships[0].hull === 0) return 1;
  return ships[1].hull === 0 ? 0 : null;
}

export function isDecided(duel: Duel): boolean {
  return victor(duel) !== null;
}
