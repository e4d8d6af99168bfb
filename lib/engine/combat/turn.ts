import type { Seat } from "@/lib/engine/core/contract";
import { recordOf } from "@/lib/engine/core/list";
import type { CardId } from "./cards";
import { backfire, burn } from "./damage";
import { aged, expireDeployments } from "./deployments";
import { emit, isDecided, type Duel } from "./duel";
import { costOf } from "./legality";
import { discardQueue, draw, jettison, revealQueue } from "./piles";
import { fireAll, resolveEffects, resolveTriggers, runDeployments } from "./resolve";
import { DEFENSES, hasBend, ofSeat, turnEnergy } from "./ship-state";
import { backfireChanceOf } from "./tuning";
import type { CombatDraft, ShipState } from "./types";

const NO_DEFENSES = { barrier: 0, armour: 0, evasion: 0, reflect: 0 };

/** The Draw and Energy phases, which need no choice. */
export function startTurn(duel: Duel, seat: Seat, turn: number): void {
  const ship = ofSeat(duel.ships, seat);
  const { scripted, bends } = duel.tuning.ships[ship.ship];
  duel.turn = turn;
  duel.earlierCards = duel.jettisoned = duel.hits = duel.fired = 0;
  emit(duel, {
    type: "turn-start",
    seat,
    target: seat,
    turn,
    after: bends ? lapsingDefenses(bends) : NO_DEFENSES,
  });
  if (!scripted) draw(duel, seat, null, 1);
  const amount = turnEnergy(ship, duel.tuning);
  emit(duel, { type: "energy", seat, target: seat, amount, after: { energy: amount, nextEnergy: 0 } });
  resolveTriggers(duel);
  fireAll(duel, seat, "turn-start");
}

function lapsingDefenses(bends: readonly string[]): Partial<ShipState> {
  return recordOf(
    DEFENSES.filter((defense) => !bends.includes(`keep-${defense}`)),
    () => 0,
  );
}

/** A hostile's whole turn: as many of the moves that it showed as its energy covers. */
export function playShownTurn(duel: Duel, seat: Seat): void {
  startTurn(duel, seat, duel.turn + 1);
  const { ready, energy } = ofSeat(duel.ships, seat);
  if (!isDecided(duel)) finishTurn(duel, seat, { play: ready.slice(0, energy), jettison: [] });
}

/** The Resolve and End phases, for a legal draft. Nothing happens after a hull is gone. */
export function finishTurn(duel: Duel, seat: Seat, draft: CombatDraft): void {
  duel.reserved = costOf(draft.play, duel.tuning);
  duel.drawn = 0;
  duel.jettisoned = draft.jettison.length;
  if (draft.jettison.length > 0) jettison(duel, seat, draft.jettison);
  if (draft.play.length > 0) revealQueue(duel, seat, draft.play);
  // Only now, so that what a jettison draws has the room that the queue has left.
  resolveTriggers(duel);
  if (draft.play.length > 0) resolveQueue(duel, seat, draft.play);
  fireAll(duel, seat, "turn-end");
  runDeployments(duel, seat);
  if (isDecided(duel)) return;
  expireDeployments(duel, seat);
  resolveTriggers(duel);
  if (isDecided(duel)) return;
  burn(duel, seat);
  resolveTriggers(duel);
  refillHand(duel, seat);
  if (isDecided(duel)) return;
  const ship = ofSeat(duel.ships, seat);
  const focus = hasBend(ship, duel.tuning, "keep-focus") ? Math.ceil(ship.focus / 2) : 0;
  const after = { energy: 0, focus, deployments: ship.deployments.map(aged) };
  emit(duel, { type: "turn-end", seat, target: seat, after });
}

function refillHand(duel: Duel, seat: Seat): void {
  const { ship, handCount } = ofSeat(duel.ships, seat);
  const { refill } = duel.tuning.ships[ship];
  if (!refill || isDecided(duel) || handCount >= refill + duel.drawn) return;
  draw(duel, seat, null, refill + duel.drawn - handCount);
  resolveTriggers(duel);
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
