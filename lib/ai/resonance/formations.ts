import { cardOf, type Card, type CardId } from "@/lib/engine/resonance/cards";
import type { Faction } from "@/lib/engine/resonance/factions";
import { MAX_FORMATION, scoreCards, type Score, type Scoring } from "@/lib/engine/resonance/scoring";

/** A set of a hand's cards: bit `i` stands for the card at place `i`. */
export type Mask = number;

export interface Formation {
  mask: Mask;
  cards: Card[];
  score: Score;
}

/** Every formation that a hand holds. */
export function formationsOf(hand: readonly CardId[], faction: Faction, scoring: Scoring): Formation[] {
  const held = hand.map(cardOf);
  const formations: Formation[] = [];
  const extend = (mask: Mask, picked: readonly Card[], from: number): void => {
    for (let place = from; place < held.length; place++) {
      const cards = new Array<Card>(picked.length + 1);
      for (let index = 0; index < picked.length; index++) cards[index] = picked[index] as Card;
      cards[picked.length] = held[place] as Card;
      const larger = mask | (1 << place);
      formations.push({ mask: larger, cards, score: scoreCards(cards, faction, scoring) });
      if (cards.length < MAX_FORMATION) extend(larger, cards, place + 1);
    }
  };
  extend(0, [], 0);
  return formations;
}

export function wholeHand(hand: readonly CardId[]): Mask {
  return (1 << hand.length) - 1;
}

export function cardsIn(hand: readonly CardId[], mask: Mask): CardId[] {
  return hand.filter((_, place) => mask & (1 << place));
}

/** The place in the hand of a set's last card. */
export function placeOf(mask: Mask): number {
  return 31 - Math.clz32(mask);
}

export function sizeOf(mask: Mask): number {
  let size = 0;
  for (let rest = mask; rest !== 0; rest &= rest - 1) size++;
  return size;
}

/** A full hand, a turn's draw and the most that an ability's numbers may add. */
export const MOST_CARDS = 14;

/** `sizeOf` for every mask. */
export const SET_SIZES = Uint8Array.from({ length: 1 << MOST_CARDS }, (_, mask) => sizeOf(mask));

/** The masks small enough to play, in rising order, so those of a smaller hand come first. */
export const PLAYABLE_SETS = Uint16Array.from(SET_SIZES.keys()).filter(
  (mask) => mask > 0 && sizeOf(mask) <= MAX_FORMATION,
);

/** Every part of a set, the whole first and the empty one last. */
export function subsetsOf(mask: Mask): Mask[] {
  const subsets = [mask];
  for (let subset = mask; subset !== 0;) subsets.push((subset = (subset - 1) & mask));
  return subsets;
}
