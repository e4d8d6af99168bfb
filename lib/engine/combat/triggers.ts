import type { Seat } from "@/lib/engine/core/contract";
import { cardOf, type CardId } from "./cards";
import { isFromCard, landedHits } from "./damage";
import type { Duel } from "./duel";
import type { Moment, Trigger } from "./effects";
import { ofSeat, otherSeat } from "./ship-state";
import type { Cause, Deployment, ShipEvent } from "./types";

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

function waits({ tuning }: Duel, card: CardId, when: Moment): boolean {
  const { triggers } = tuning.cards[card];
  if (triggers) for (const trigger of triggers) if (trigger.when === when) return true;
  return false;
}

/** `count` is of hits or cards, and `played` the card that a `play` or `foe-play` is about. */
function firingsOf(duel: Duel, seat: Seat, cause: Cause, when: Moment, count = 1, played?: CardId): Firing[] {
  const firings: Firing[] = [];
  for (const trigger of duel.tuning.cards[cause.card].triggers ?? []) {
    if (trigger.when !== when) continue;
    if (trigger.category && played && cardOf(played).category !== trigger.category) continue;
    firings.push({ seat, cause, trigger, times: trigger.each ? count : 1 });
  }
  return firings;
}

function triggered(card: CardId, deployment: Deployment | null = null): Cause {
  return { card, deployment, triggered: true };
}

/** The triggers of a seat's traits, systems and then deployments, oldest first, that wait for this moment. */
export function waitingFor(
  duel: Duel,
  seat: Seat,
  when: Moment,
  count = 1,
  played?: CardId,
): readonly Firing[] {
  const { ship, systems, deployments } = ofSeat(duel.ships, seat);
  const { traits } = duel.tuning.ships[ship];
  let firings = NONE;
  if (traits) {
    for (const card of traits) {
      if (waits(duel, card, when))
        firings = both(firings, firingsOf(duel, seat, triggered(card), when, count, played));
    }
  }
  for (const system of systems) {
    if (!waits(duel, system.card, when)) continue;
    const cause: Cause = { card: system.card, deployment: null, system, triggered: true };
    firings = both(firings, firingsOf(duel, seat, cause, when, count, played));
  }
  for (const deployment of deployments) {
    if (!waits(duel, deployment.card, when)) continue;
    firings = both(
      firings,
      firingsOf(duel, seat, triggered(deployment.card, deployment), when, count, played),
    );
  }
  return firings;
}

function both(first: readonly Firing[], second: readonly Firing[]): readonly Firing[] {
  if (first.length === 0) return second;
  return second.length > 0 ? first.concat(second) : first;
}

/** The triggers that an event sets off, in order. It reads only what both seats see of the event. */
export function setOffBy(duel: Duel, event: ShipEvent): readonly Firing[] {
  const { seat, target } = event;
  switch (event.type) {
    case "play": {
      const isPower = ofSeat(duel.ships, seat).ready.includes(event.card);
      return both(
        both(waitingFor(duel, seat, "play", 1, event.card), isPower ? waitingFor(duel, seat, "power") : NONE),
        waitingFor(duel, otherSeat(seat), "foe-play", 1, event.card),
      );
    }
    case "attack": {
      if (!isFromCard(event.cause)) return NONE;
      const count = landedHits(event.hits);
      const dodged = event.hits.length - count;
      return both(
        count > 0
          ? both(waitingFor(duel, seat, "hit", count), waitingFor(duel, target, "struck", count))
          : NONE,
        dodged > 0 ? waitingFor(duel, target, "dodge", dodged) : NONE,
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
        firingsOf(duel, target, triggered(deployment.card, deployment), when);
      return [
        ...(reason === "expired" ? own("expires") : NONE),
        ...own("leaves"),
        ...waitingFor(duel, target, "deployment-ends"),
      ];
    }
    case "discard": {
      if (event.reason !== "jettisoned") return NONE;
      const own = event.cards.flatMap((card) => firingsOf(duel, seat, triggered(card), "jettisoned"));
      const count = event.cards.length;
      return [
        ...own,
        ...waitingFor(duel, seat, "jettison", count),
        ...waitingFor(duel, otherSeat(seat), "foe-jettison", count),
      ];
    }
    default:
      return NONE;
  }
}
