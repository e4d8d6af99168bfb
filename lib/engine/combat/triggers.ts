import type { Seat } from "@/lib/engine/core/contract";
import { cardOf, type CardId } from "./cards";
import { isFromCard, landedHits } from "./damage";
import type { Duel } from "./duel";
import type { Moment, Trigger } from "./effects";
import { ofSeat, otherSeat } from "./ship-state";
import type { Cause, ShipEvent } from "./types";

/** A trigger whose moment has come. */
export interface Firing {
  seat: Seat;
  cause: Cause;
  trigger: Trigger;
  /** How often its effects count. */
  times: number;
}

/** Shared, since most events set nothing off and search meets them by the million. */
const NONE: readonly Firing[] = [];

interface Details {
  /** How many hits or cards. */
  count?: number;
  played?: CardId;
}

function firingsOf(
  duel: Duel,
  seat: Seat,
  source: Cause,
  when: Moment,
  { count = 1, played }: Details,
): Firing[] {
  const firings: Firing[] = [];
  for (const trigger of duel.tuning.cards[source.card].triggers ?? []) {
    if (trigger.when !== when) continue;
    if (trigger.category && played && cardOf(played).category !== trigger.category) continue;
    firings.push({ seat, cause: { ...source, triggered: true }, trigger, times: trigger.each ? count : 1 });
  }
  return firings;
}

/** The triggers of a seat's traits, systems and then deployments, oldest first, that wait for this moment. */
export function waitingFor(duel: Duel, seat: Seat, when: Moment, details: Details = {}): readonly Firing[] {
  const { ship, systems, deployments } = ofSeat(duel.ships, seat);
  const waits = (card: CardId): boolean | undefined =>
    duel.tuning.cards[card].triggers?.some((trigger) => trigger.when === when);
  let firings = NONE;
  for (const card of duel.tuning.ships[ship].traits ?? []) {
    if (waits(card))
      firings = firings.concat(firingsOf(duel, seat, { card, deployment: null }, when, details));
  }
  for (const system of systems) {
    const { card } = system;
    if (waits(card))
      firings = firings.concat(firingsOf(duel, seat, { card, deployment: null, system }, when, details));
  }
  for (const deployment of deployments) {
    const { card } = deployment;
    if (waits(card)) firings = firings.concat(firingsOf(duel, seat, { card, deployment }, when, details));
  }
  return firings;
}

function both(first: readonly Firing[], second: readonly Firing[]): readonly Firing[] {
  return second.length > 0 ? first.concat(second) : first;
}

/** The triggers that an event sets off, in order. It reads only what both seats see of the event. */
export function setOffBy(duel: Duel, event: ShipEvent): readonly Firing[] {
  const { seat, target } = event;
  switch (event.type) {
    case "play": {
      const details = { played: event.card };
      const isPower = ofSeat(duel.ships, seat).ready.includes(event.card);
      return both(
        both(waitingFor(duel, seat, "play", details), isPower ? waitingFor(duel, seat, "power") : NONE),
        waitingFor(duel, otherSeat(seat), "foe-play", details),
      );
    }
    case "attack": {
      if (!isFromCard(event.cause)) return NONE;
      const count = landedHits(event.hits);
      const dodged = event.hits.length - count;
      return both(
        count > 0
          ? both(waitingFor(duel, seat, "hit", { count }), waitingFor(duel, target, "struck", { count }))
          : NONE,
        dodged > 0 ? waitingFor(duel, target, "dodge", { count: dodged }) : NONE,
      );
    }
    case "repair":
      return event.part === "hull" && event.amount > 0 ? waitingFor(duel, seat, "repair") : NONE;
    case "status":
      return event.status === "barrier" ? waitingFor(duel, target, "gain-barrier") : NONE;
    case "backfire":
    case "recoil":
    case "reshuffle":
    case "install":
    case "deploy":
      return waitingFor(duel, seat, event.type);
    case "burn":
      return waitingFor(duel, otherSeat(seat), "foe-burns");
    case "deployment-end": {
      const { deployment, reason } = event;
      const own = (when: Moment): Firing[] =>
        firingsOf(duel, target, { card: deployment.card, deployment }, when, {});
      return [
        ...(reason === "expired" ? own("expires") : NONE),
        ...own("leaves"),
        ...waitingFor(duel, target, "deployment-ends"),
      ];
    }
    case "discard": {
      if (event.reason !== "jettisoned") return NONE;
      const own = event.cards.flatMap((card) =>
        firingsOf(duel, seat, { card, deployment: null }, "jettisoned", {}),
      );
      const details = { count: event.cards.length };
      return [
        ...own,
        ...waitingFor(duel, seat, "jettison", details),
        ...waitingFor(duel, otherSeat(seat), "foe-jettison", details),
      ];
    }
    default:
      return NONE;
  }
}
