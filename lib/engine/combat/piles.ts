import type { Seat } from "@/lib/engine/core/contract";
import { without } from "@/lib/engine/core/list";
import { shuffled } from "@/lib/engine/core/rng";
import type { CardId } from "./cards";
import { emit, type Duel } from "./duel";
import { queueCost } from "./legality";
import { ofSeat, otherSeat } from "./ship-state";
import type { Cause, Piles, ShipState } from "./types";

function pilesOf(duel: Duel, seat: Seat): Piles | undefined {
  return duel.secrets ? ofSeat(duel.secrets.piles, seat) : undefined;
}

export function draw(duel: Duel, seat: Seat, cause: Cause | null, wanted: number): void {
  const ship = ofSeat(duel.ships, seat);
  const room = duel.tuning.ships[ship.ship].handSize - ship.handCount;
  // A run's deck may be so small that all of it is in the hand and the queue.
  const count = Math.min(wanted, room, ship.deckCount + ship.discard.length);
  if (cause) duel.drawn += count;
  let left = count;
  if (left > ship.deckCount) {
    left -= ship.deckCount;
    if (left < count) takeFromDeck(duel, seat, cause, count - left, 0);
    reshuffle(duel, seat);
  }
  takeFromDeck(duel, seat, cause, left, wanted - count);
}

function takeFromDeck(duel: Duel, seat: Seat, cause: Cause | null, count: number, skipped: number): void {
  const ship = ofSeat(duel.ships, seat);
  const piles = pilesOf(duel, seat);
  let cards: CardId[] | null = null;
  if (piles) {
    cards = piles.deck.slice(0, count);
    piles.deck = piles.deck.slice(count);
    piles.hand = [...piles.hand, ...cards];
  }
  const after = { handCount: ship.handCount + count, deckCount: ship.deckCount - count };
  emit(duel, { type: "draw", seat, target: seat, cause, count, skipped, cards, after, hand: piles?.hand });
}

function reshuffle(duel: Duel, seat: Seat): void {
  const { discard, recycled } = ofSeat(duel.ships, seat);
  const piles = pilesOf(duel, seat);
  if (piles) piles.deck = shuffled(piles.rng, discard);
  const after = { deckCount: discard.length, discard: [], recycled: [...recycled, ...discard] };
  emit(duel, { type: "reshuffle", seat, target: seat, after });
}

/** Takes cards out of a hand, and gives the hand that is left. */
function takeFromHand(duel: Duel, seat: Seat, cards: readonly CardId[]): CardId[] | undefined {
  const piles = pilesOf(duel, seat);
  if (piles) piles.hand = without(piles.hand, cards);
  return piles?.hand;
}

function stillRecycled({ recycled }: ShipState, seen: readonly CardId[]): CardId[] {
  return recycled.length > 0 ? without(recycled, seen) : recycled;
}

function afterDiscarding(ship: ShipState, cards: readonly CardId[], count: number): Partial<ShipState> {
  return {
    handCount: ship.handCount - count,
    discard: [...ship.discard, ...cards],
    recycled: stillRecycled(ship, cards),
  };
}

export function jettison(duel: Duel, seat: Seat, cards: CardId[]): void {
  for (const card of cards) if (duel.tuning.cards[card].triggers) duel.hasTriggers = true;
  const after = afterDiscarding(ofSeat(duel.ships, seat), cards, cards.length);
  const hand = takeFromHand(duel, seat, cards);
  emit(duel, { type: "discard", seat, target: seat, cause: null, cards, reason: "jettisoned", after, hand });
}

export function forceDiscard(duel: Duel, seat: Seat, cause: Cause, wanted: number): void {
  const target = otherSeat(seat);
  const foe = ofSeat(duel.ships, target);
  const count = Math.min(wanted, foe.handCount);
  if (count === 0) return;
  const { secrets } = duel;
  const cards = secrets ? shuffled(secrets.luck, ofSeat(secrets.piles, target).hand).slice(0, count) : [];
  const after = afterDiscarding(foe, cards, count);
  const hand = takeFromHand(duel, target, cards);
  emit(duel, { type: "discard", seat, target, cause, cards, reason: "forced", after, hand });
}

export function jam(duel: Duel, seat: Seat, cause: Cause, card: CardId): void {
  const target = otherSeat(seat);
  const piles = pilesOf(duel, target);
  if (piles) piles.decklist = [...piles.decklist, card];
  const after = { discard: [...ofSeat(duel.ships, target).discard, card] };
  emit(duel, { type: "jam", seat, target, cause, card, after, decklist: piles?.decklist });
}

/** Those of a queue that come from the hand, and go to the discard pile. */
function fromHand({ ready }: ShipState, queue: CardId[]): CardId[] {
  return ready.length > 0 ? without(queue, ready) : queue;
}

export function revealQueue(duel: Duel, seat: Seat, cards: CardId[]): void {
  const ship = ofSeat(duel.ships, seat);
  const held = fromHand(ship, cards);
  const after: Partial<ShipState> = {
    handCount: ship.handCount - held.length,
    queue: cards,
    recycled: stillRecycled(ship, held),
  };
  const refund = duel.reserved - queueCost(ship, cards, duel.tuning);
  if (refund > 0) after.energy = ship.energy + refund;
  emit(duel, { type: "queue", seat, target: seat, cards, after, hand: takeFromHand(duel, seat, held) });
}

export function discardQueue(duel: Duel, seat: Seat): void {
  const ship = ofSeat(duel.ships, seat);
  const cards = fromHand(ship, ship.queue);
  const after = { queue: [], discard: [...ship.discard, ...cards] };
  emit(duel, { type: "discard", seat, target: seat, cause: null, cards, reason: "played", after });
}
