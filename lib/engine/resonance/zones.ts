import type { Seat, Step } from "@/lib/engine/core/contract";
import { at, without } from "@/lib/engine/core/list";
import { copyRng, shuffled } from "@/lib/engine/core/rng";
import type { CardId } from "./cards";
import { knownAfter, pileIndex, pileOf, unionOf, usedTarget, withCards } from "./table";
import type { AbilityId, DiscardCause, DrawCause, ResonanceState, ResonanceTypes } from "./types";

/**
 * A step being worked out. Its state, seats and piles are copies whose fields may be assigned; every list and
 * record inside them is shared with the input, so it is replaced and never changed.
 */
export type Work = Step<ResonanceTypes>;

export function beginWork(state: ResonanceState): Work {
  const seats = state.seats.map((seat) => ({ ...seat }));
  const piles = state.piles.map((pile) => ({ ...pile }));
  return { state: { ...state, seats, piles }, events: [] };
}

export function drawCards(work: Work, seat: Seat, count: number, cause: DrawCause): void {
  const pile = pileOf(work.state, seat);
  const fromDeck = Math.min(count, pile.deck.length);
  takeFromDeck(work, seat, fromDeck, cause);
  if (fromDeck === count || pile.discard.length === 0) return;

  pile.rng = copyRng(pile.rng);
  pile.deck = shuffled(pile.rng, pile.discard);
  pile.recycled = unionOf(pile.recycled, pile.discard);
  pile.discard = [];
  work.events.push({ type: "deck-reshuffled", seat, count: pile.deck.length });
  takeFromDeck(work, seat, Math.min(count - fromDeck, pile.deck.length), cause);
}

function takeFromDeck({ state, events }: Work, seat: Seat, count: number, cause: DrawCause): void {
  if (count === 0) return;
  const pile = pileOf(state, seat);
  const drawer = at(state.seats, seat);
  const cards = pile.deck.slice(0, count);
  pile.deck = pile.deck.slice(count);
  drawer.hand = withCards(drawer.hand, cards);
  state.seats.forEach((watcher, index) => {
    if (watcher.foreseen === 0 || pileIndex(state, index) !== pileIndex(state, seat)) return;
    // Whoever had seen the top of a shared deck knows where those cards went.
    if (index !== seat) {
      const known = withCards(at(drawer.knownTo, index), cards.slice(0, watcher.foreseen));
      drawer.knownTo = drawer.knownTo.with(index, known);
    }
    watcher.foreseen = Math.max(0, watcher.foreseen - count);
  });
  events.push({ type: "cards-drawn", seat, cause, count, cards });
}

export function takeFromHand({ state }: Work, seat: Seat, cards: readonly CardId[]): void {
  const holder = at(state.seats, seat);
  holder.hand = without(holder.hand, cards);
  holder.knownTo = holder.knownTo.map((known) => knownAfter(known, cards, holder.locked));
}

/** From the hand, or from the table when the cause is `formation`. */
export function discardCards(work: Work, seat: Seat, cards: CardId[], cause: DiscardCause): void {
  if (cards.length === 0) return;
  if (cause === "formation") work.state.formation = [];
  else takeFromHand(work, seat, cards);
  const pile = pileOf(work.state, seat);
  pile.discard = [...pile.discard, ...cards];
  work.events.push({ type: "cards-discarded", seat, cause, cards });
}

/** Looking never reshuffles, so a short deck shows fewer cards. Returns how many were seen. */
export function lookAtDeck(
  { state, events }: Work,
  seat: Seat,
  most: number,
  cause: "glimpse" | AbilityId,
): number {
  const cards = pileOf(state, seat).deck.slice(0, most);
  const watcher = at(state.seats, seat);
  watcher.foreseen = Math.max(watcher.foreseen, cards.length);
  if (cards.length > 0) events.push({ type: "deck-seen", seat, cause, count: cards.length, cards });
  return cards.length;
}

/** Shows an opponent's hand to the active seat. Returns how many cards were seen. */
export function lookAtHand({ state, events }: Work, target: Seat): number {
  const holder = at(state.seats, target);
  holder.knownTo = holder.knownTo.with(state.active, holder.hand);
  events.push({ type: "hand-seen", seat: state.active, target, cards: holder.hand });
  return holder.hand.length;
}

export function orderDeck({ state, events }: Work, cards: CardId[]): void {
  const seat = state.active;
  const pile = pileOf(state, seat);
  pile.deck = [...cards, ...pile.deck.slice(cards.length)];
  state.seats.forEach((other, index) => {
    if (index !== seat && pileIndex(state, index) === pileIndex(state, seat)) other.foreseen = 0;
  });
  events.push({ type: "deck-ordered", seat, count: cards.length, cards });
}

export function lockCard({ state, events }: Work, card: CardId): void {
  const target = usedTarget(state);
  const holder = at(state.seats, target);
  holder.locked = card;
  holder.knownTo = holder.knownTo.map((known) => unionOf(known, [card]));
  events.push({ type: "card-locked", seat: state.active, target, card });
}

export function rewindCards({ state, events }: Work, cards: CardId[]): void {
  const player = at(state.seats, state.active);
  state.formation = without(state.formation, cards);
  player.hand = withCards(player.hand, cards);
  player.knownTo = player.knownTo.map((known) => withCards(known, cards));
  events.push({ type: "cards-rewound", seat: state.active, cards });
}
