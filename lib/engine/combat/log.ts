import type { Outcome, Seat, Viewer } from "@/lib/engine/core/contract";
import { forfeiting, type Lapse } from "@/lib/engine/core/lapse";
import { at } from "@/lib/engine/core/list";
import { capitalised, counted, listed } from "@/lib/engine/core/words";
import { cardOf, type CardId } from "./cards";
import { KEYWORD_NAMES } from "./glossary";
import { damageTotal, otherSeat } from "./ship-state";
import type { Cause, CombatEvent, Damage, EventOf, ShipEvent } from "./types";

export interface Audience {
  viewer: Viewer;
  /** By seat. */
  names: readonly string[];
}

/** How to speak of one pilot: as "you" to themselves, by name to all others. */
interface Pilot {
  name: string;
  whose: string;
  /** "You draw", "Vega draws". */
  does: (verb: string) => string;
}

const SPENT_NAMES = { barrier: "Barrier", "foe-burn": "Burn", "spare-energy": "spare energy" };
const ENDING_VERBS = { replaced: "replaces", "shot-down": "shoots down", spent: "uses up", expired: "ends" };

function pilotOf(seat: Seat, { viewer, names }: Audience): Pilot {
  if (seat === viewer) return { name: "you", whose: "your", does: (verb) => `You ${verb}` };
  const name = at(names, seat);
  return { name, whose: `${name}'s`, does: (verb) => `${name} ${verb}s` };
}

/** One sentence for the battle log, or null for an event that is only bookkeeping. */
export function describeEvent(event: CombatEvent, audience: Audience): string | null {
  if (event.type === "game-over") return ending(event.outcome, audience, event.lapse);
  return sentence(event, pilotOf(event.seat, audience), pilotOf(event.target, audience));
}

function sentence(event: ShipEvent, actor: Pilot, target: Pilot): string | null {
  switch (event.type) {
    case "coin-flip":
      return `${actor.does("move")} first. ${target.does("get")} ${event.shield} extra shield.`;
    case "turn-start":
      return `Turn ${event.turn}: ${actor.whose} move.`;
    case "reshuffle":
      return `${actor.does("shuffle")} the discard pile into a new deck.`;
    case "draw":
      return drawing(event, actor);
    case "energy":
      return `${actor.does("gain")} ${event.amount} energy.`;
    case "play":
      return `${actor.does("play")} ${nameOf(event.card)}${"stable" in event.after ? ", using 1 Stable" : ""}.`;
    case "trigger":
      return `${capitalised(actor.whose)} ${sourceOf(event.cause)} ${event.when === "jettisoned" ? "opens as it goes" : "is set off"}.`;
    case "recoil":
      return `${target.does("lose")} ${event.damage.hull} hull to ${sourceOf(event.cause)}.`;
    case "spend":
      return `${sourceOf(event.cause)} uses up ${target.whose} ${event.amount} ${SPENT_NAMES[event.what]}.`;
    case "jam":
      return `${sourceOf(event.cause)} adds ${nameOf(event.card)} to ${target.whose} discard pile.`;
    case "intent":
      return `${actor.does("prepare")} ${listed(event.cards.map(nameOf))}.`;
    case "install":
      return `${actor.does("install")} ${nameOf(event.system.card)}.`;
    case "system-end":
      return `${sourceOf(event.cause)} ${event.reason === "replaced" ? "replaces" : "destroys"} ${target.whose} ${nameOf(event.system.card)}.`;
    case "attack":
      return attacking(event, target);
    case "backfire":
      return `${sourceOf(event.cause)} backfires on ${target.name} for ${breakdown(event.damage)}.`;
    case "reflect":
      return `Reflect strikes back at ${target.name} for ${breakdown(event.damage)}.`;
    case "burn":
      return `${target.does("lose")} ${event.damage.hull} hull to Burn.`;
    case "status":
      return statusChange(event, target);
    case "cleared": {
      const removed = listed(event.statuses.map((status) => KEYWORD_NAMES[status]));
      return removed ? `${sourceOf(event.cause)} removes ${target.whose} ${removed}.` : null;
    }
    case "repair":
      return event.amount > 0
        ? `${sourceOf(event.cause)} restores ${event.amount} of ${target.whose} ${event.part}.`
        : `${sourceOf(event.cause)} finds ${target.whose} ${event.part} already full.`;
    case "deploy":
      return `${actor.does("deploy")} ${unitName(event.deployment.card)} for ${counted(event.deployment.turnsLeft, "turn")}.`;
    case "deployment-end": {
      const unit = `${target.whose} ${unitName(event.deployment.card)}`;
      if (!event.cause) return `Time runs out for ${unit}.`;
      if (event.reason === "spent" && event.cause.deployment) return `${capitalised(unit)} is spent.`;
      return `${sourceOf(event.cause)} ${ENDING_VERBS[event.reason]} ${unit}.`;
    }
    case "discard": {
      const cards = listed(event.cards.map(nameOf));
      if (event.cause) return `${sourceOf(event.cause)} makes ${target.name} discard ${cards}.`;
      return event.reason === "jettisoned" ? `${actor.does("jettison")} ${cards}.` : null;
    }
    case "queue":
    case "turn-end":
      return null;
  }
}

function nameOf(card: CardId): string {
  return cardOf(card).name;
}

/** What a deployment is called once it is out: "Fighter Drone". */
export function unitName(card: CardId): string {
  return nameOf(card).replace(/^Deploy /, "");
}

function sourceOf({ card, deployment }: Cause): string {
  return deployment ? unitName(card) : nameOf(card);
}

function drawing({ count, skipped, cards }: EventOf<"draw">, pilot: Pilot): string {
  if (count === 0) return `${pilot.does("draw")} nothing: the hand is full.`;
  const drawn = cards ? listed(cards.map(nameOf)) : counted(count, "card");
  return `${pilot.does("draw")} ${drawn}${skipped > 0 ? ", which fills the hand" : ""}.`;
}

function attacking({ cause, hits, damage }: EventOf<"attack">, target: Pilot): string {
  const dodged = hits.filter((hit) => hit.dodged).length;
  if (dodged === hits.length) return `${target.does("dodge")} ${sourceOf(cause)}.`;
  const misses = dodged > 0 ? `, with ${dodged} of ${hits.length} hits dodged` : "";
  return `${sourceOf(cause)} hits ${target.name} for ${breakdown(damage)}${misses}.`;
}

/** "15 damage (8 barrier, 7 shield)". */
function breakdown(damage: Damage): string {
  const layers = (["barrier", "shield", "hull"] as const).filter((layer) => damage[layer] > 0);
  const parts = layers.map((layer) => `${damage[layer]} ${layer}`);
  if (damage.armour > 0) parts.push(`${damage.armour} stopped by armour`);
  else if (parts.length === 1) return `${parts.join()} damage`;
  return `${damageTotal(damage)} damage (${parts.join(", ")})`;
}

function statusChange({ cause, status, amount }: EventOf<"status">, target: Pilot): string {
  const gives = `${sourceOf(cause)} gives ${target.name} ${Math.abs(amount)}`;
  if (status === "nextEnergy") return `${gives} ${amount > 0 ? "more" : "less"} energy next turn.`;
  return `${gives} ${KEYWORD_NAMES[status]}.`;
}

function ending({ winner, reason, turns }: Outcome, audience: Audience, lapse?: Lapse): string {
  if (winner === null) return `Both ships are still flying after ${counted(turns, "turn")}: a draw.`;
  const loser = pilotOf(otherSeat(winner), audience);
  const givesUp = lapse ? forfeiting(loser.does, lapse) : loser.does("surrender");
  const how = reason === "conceded" ? givesUp : `The last of ${loser.whose} hull gives way`;
  return `${how}. ${pilotOf(winner, audience).does("win")}.`;
}
