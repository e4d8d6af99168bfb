import { type CardId, cardOf } from "@/lib/engine/combat/cards";
import type { Deployment, ShipState } from "@/lib/engine/combat/types";
import { type Beat, stagedTurn, type Staging } from "@/scripts/lib/staged-turn";

/** In a state to meet every condition, and too well shielded to be killed. */
const SHIP = { hull: 20, shield: 500, barrier: 5, burn: 2 };

const lastTurnOf = (card: CardId): Deployment => ({ id: 90, card, slot: 0, turnsLeft: 1 });

/** Turns that between them play a card and set off each of its triggers. */
function stagingsOf(card: CardId): Staging[] {
  const { effects, triggers, backfire } = cardOf(card);
  const does = (kind: string): boolean => effects.some((effect) => effect.kind === kind);
  const crewed = { ...SHIP, deployments: [lastTurnOf("repair-drone")] };
  const played: Staging = { cards: [card], ships: [crewed, SHIP] };
  const own: Partial<ShipState> = {
    ...crewed,
    ...(does("deploy") && { deployments: [lastTurnOf(card)] }),
    ...(does("install") && { systems: [{ id: 91, card, slot: 0 }] }),
  };
  const busy: Staging = {
    cards: ["plasma-bolt", "shield-plating", "spore-pod"],
    jettison: ["rail-slug"],
    ships: [own, SHIP],
  };
  const triggering = [busy, { ...busy, backfires: true }, { ...busy, seat: 1 }];
  return [played, ...(backfire ? [{ ...played, backfires: true }] : []), ...(triggers ? triggering : [])];
}

const staged = new Map<CardId, Beat[]>();

/** All that a card can be seen to do, as the real rules play it. */
export function beatsOf(card: CardId): Beat[] {
  const beats =
    staged.get(card) ??
    stagingsOf(card)
      .flatMap(stagedTurn)
      .filter(({ event }) => "cause" in event && event.cause?.card === card);
  staged.set(card, beats);
  return beats;
}
