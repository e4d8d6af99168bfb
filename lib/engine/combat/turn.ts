import type { Seat } from "@/lib/engine/core/contract";
import type { CardId } from "./cards";
import { backfire, burn } from "./damage";
import { aged, expireDeployments } from "./deployments";
import { emit, isDecided, type Duel } from "./duel";
import { costOf } from "./legality";
import { discardQueue, draw, jettison, revealQueue } from "./piles";
import { fire, resolveEffects, resolveTriggers, runDeployments } from "./resolve";
import { ofSeat, turnEnergy } from "./ship-state";
import { waitingFor } from "./triggers";
import { backfireChanceOf } from "./tuning";
import type { CombatDraft, ShipState } from "./types";

const NO_DEFENSES = { barrier: 0, armour: 0, evasion: 0, reflect: 0 };

/** The Draw and Energy phases, which need no choice. */
export function startTurn(duel: Duel, seat: Seat, turn: number): void {
  emit(duel, { type: "turn-start", seat, target: seat, turn, after: NO_DEFENSES });
  draw(duel, seat, null, 1);
  const amount = turnEnergy(ofSeat(duel.ships, seat), duel.tuning);
  emit(duel, { type: "energy", seat, target: seat, amount, after: { energy: amount, nextEnergy: 0 } });
}

/** The Resolve and End phases, for a legal draft. Nothing happens after a hull is gone. */
export function finishTurn(duel: Duel, seat: Seat, draft: CombatDraft): void {
  duel.reserved = costOf(draft.play, duel.tuning);
  duel.jettisoned = draft.jettison.length;
  if (draft.jettison.length > 0) jettison(duel, seat, draft.jettison);
  if (draft.play.length > 0) revealQueue(duel, seat, draft.play);
  // Only now, so that what a jettison draws has the room that the queue has left.
  resolveTriggers(duel);
  if (draft.play.length > 0) resolveQueue(duel, seat, draft.play);
  for (const firing of waitingFor(duel, seat, "turn-end")) fire(duel, firing);
  runDeployments(duel, seat);
  if (isDecided(duel)) return;
  expireDeployments(duel, seat);
  resolveTriggers(duel);
  if (isDecided(duel)) return;
  burn(duel, seat);
  resolveTriggers(duel);
  if (isDecided(duel)) return;
  const deployments = ofSeat(duel.ships, seat).deployments.map(aged);
  emit(duel, { type: "turn-end", seat, target: seat, after: { energy: 0, focus: 0, deployments } });
}

function resolveQueue(duel: Duel, seat: Seat, queue: CardId[]): void {
  if (isDecided(duel)) return;
  for (const card of queue) {
    playCard(duel, seat, card);
    if (isDecided(duel)) return;
    duel.earlierCards++;
  }
  discardQueue(duel, seat);
}

function playCard(duel: Duel, seat: Seat, card: CardId): void {
  const rules = duel.tuning.cards[card];
  const { energy, stable } = ofSeat(duel.ships, seat);
  const isHeld = rules.backfire !== undefined && stable > 0;
  const after: Partial<ShipState> = { energy: energy - rules.cost };
  if (isHeld) after.stable = stable - 1;
  duel.reserved -= rules.cost;
  emit(duel, { type: "play", seat, target: seat, card, index: duel.earlierCards, after });
  resolveTriggers(duel);
  if (isDecided(duel)) return;

  const cause = { card, deployment: null };
  if (rules.backfire && !isHeld && duel.backfires(backfireChanceOf(card, duel.tuning))) {
    backfire(duel, seat, cause, rules.backfire);
    resolveTriggers(duel);
  } else resolveEffects(duel, seat, cause, rules.effects);
}
