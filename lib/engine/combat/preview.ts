import type { Seat } from "@/lib/engine/core/contract";
import { at, sumBy, without } from "@/lib/engine/core/list";
import { openDuel, victor } from "./duel";
import { forecasts, plainForecast, type Forecast } from "./forecast";
import { draftRefusal, queueCost, turnRefusal } from "./legality";
import { damageTotal, ofSeat, otherSeat, sumDamage, turnEnergy } from "./ship-state";
import { playShownTurn } from "./turn";
import type { CombatDraft, CombatPreview, CombatView, Damage, ShipEvent } from "./types";

export const EMPTY_DRAFT: CombatDraft = { play: [], jettison: [] };

export function preview(view: CombatView, wanted: CombatDraft): CombatPreview {
  const seat = view.viewer ?? view.active;
  const waiting = turnRefusal(view);
  const refusal = waiting ?? draftRefusal(view, wanted);
  const draft = refusal ? EMPTY_DRAFT : wanted;
  const own = ofSeat(view.ships, seat);
  const cost = queueCost(own, draft.play, view.tuning);
  const energyLeft = own.energy - cost;

  const branches = waiting
    ? [{ chance: 1, duel: openDuel(view, null, () => false) }]
    : forecasts(view, draft);
  const whole = at(branches, 0).duel;
  const hasReply = whole.turn > view.turn;
  const { ships, events } = hasReply ? plainForecast(view, draft) : whole;
  const answer = whole.events.slice(events.length);
  const chanceThat = (happens: (branch: Forecast) => boolean): number =>
    sumBy(branches.filter(happens), ({ chance }) => chance);

  const blocked: CombatPreview["blocked"] = {};
  for (const card of without([...view.hand, ...own.ready], draft.play)) {
    const reason =
      waiting?.message ??
      shortfall(queueCost(own, [...draft.play, card], view.tuning) - cost, energyLeft, cost);
    if (reason) blocked[card] = reason;
  }

  return {
    refusal,
    cost,
    energyLeft,
    blocked,
    ships,
    dealt: damageTo(events, otherSeat(seat)),
    taken: damageTo(events, seat),
    ...damageBySource(events, seat, draft.play.length),
    fired: whole.events.flatMap((event) => {
      if (event.type !== "trigger") return [];
      const { card, system, deployment } = event.cause;
      return { seat: event.seat, card, id: (system ?? deployment)?.id ?? null };
    }),
    reply:
      answer.length > 0
        ? {
            cards: answer.flatMap((event) => (event.type === "play" ? event.card : [])),
            ships: whole.ships,
            dealt: damageTo(answer, otherSeat(seat)),
            taken: damageTo(answer, seat),
            threat: threatAfter(view, draft, seat),
          }
        : null,
    draws: sumBy(events, (event) =>
      event.type === "draw" && event.cause && event.seat === seat ? event.count : 0,
    ),
    nextTurnEnergy: turnEnergy(ofSeat(whole.ships, seat), view.tuning),
    backfireChance: chanceThat(({ duel }) => duel.events.some(({ type }) => type === "backfire")),
    winChance: chanceThat(({ duel }) => victor(duel) === seat),
    lossChance: chanceThat(({ duel }) => victor(duel) === otherSeat(seat)),
  };
}

const ENDLESS_HULL = 1e6;

function threatAfter(view: CombatView, draft: CombatDraft, seat: Seat): number {
  const duel = plainForecast(view, draft);
  const before = duel.events.length;
  Object.assign(ofSeat(duel.ships, seat), { hull: ENDLESS_HULL });
  playShownTurn(duel, otherSeat(seat));
  const thrown = damageTo(duel.events.slice(before), seat);
  return damageTotal(thrown) + thrown.armour;
}

function shortfall(cost: number, energyLeft: number, spent: number): string | null {
  if (cost <= energyLeft) return null;
  return `Costs ${cost} energy, and you have ${energyLeft}${spent > 0 ? " left" : ""}.`;
}

function damageTo(events: readonly ShipEvent[], target: Seat): Damage {
  return sumDamage(
    events.flatMap((event) => ("damage" in event && event.target === target ? event.damage : [])),
  );
}

/** Shots that a card orders from deployments, or sets off from triggers, count toward that card. */
function damageBySource(
  events: readonly ShipEvent[],
  seat: Seat,
  queued: number,
): Pick<CombatPreview, "cardDamage" | "deploymentDamage" | "systemDamage"> {
  const cardDamage = new Array<number>(queued).fill(0);
  let deploymentDamage = 0;
  let systemDamage = 0;
  let playing: number | null = null;
  for (const event of events) {
    if (event.type === "play") playing = event.index;
    else if (event.type === "discard" && event.reason === "played") playing = null;
    else if (event.type === "attack" && event.seat === seat) {
      const damage = damageTotal(event.damage);
      if (playing !== null) cardDamage[playing] = at(cardDamage, playing) + damage;
      else if (event.cause.deployment) deploymentDamage += damage;
      else systemDamage += damage;
    }
  }
  return { cardDamage, deploymentDamage, systemDamage };
}
