import * as z from "zod/mini";
import { at } from "@/lib/engine/core/list";

export const SUITS = ["spades", "hearts", "diamonds", "clubs"] as const;
export type Suit = (typeof SUITS)[number];

export const RANKS = ["A", "2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K"] as const;
export type Rank = (typeof RANKS)[number];

/** Each suit lies along one axis of the tesseract; `poles` name its Ace end and its King end. */
export const SUIT_INFO = {
  spades: {
    letter: "S",
    symbol: "♠",
    name: "Spades",
    singular: "Spade",
    axis: "temporal",
    poles: ["past", "future"],
  },
  hearts: {
    letter: "H",
    symbol: "♥",
    name: "Hearts",
    singular: "Heart",
    axis: "valence",
    poles: ["negative", "positive"],
  },
  diamonds: {
    letter: "D",
    symbol: "♦",
    name: "Diamonds",
    singular: "Diamond",
    axis: "arousal",
    poles: ["calm", "excited"],
  },
  clubs: {
    letter: "C",
    symbol: "♣",
    name: "Clubs",
    singular: "Club",
    axis: "concrete",
    poles: ["abstract", "concrete"],
  },
} as const;

export type CardId = `${Rank}${(typeof SUIT_INFO)[Suit]["letter"]}`;

/** Temporal, valence, arousal, concrete: the order of `SUITS`. */
export type Position = readonly [number, number, number, number];

export interface Card {
  id: CardId;
  /** Its place in `CARDS`. */
  index: number;
  suit: Suit;
  /** Its suit's place in `SUITS`, which is also its axis in `position`. */
  suitIndex: number;
  rank: Rank;
  value: number;
  /** From −1 for an Ace to 1 for a King. */
  coordinate: number;
  position: Position;
  /** Radians in [0, 2π). */
  phase: number;
  /** "Queen of Hearts". */
  name: string;
  /** "Q♥". */
  label: string;
}

export const ACE_VALUE = 1;
export const CENTER_VALUE = 7;
export const KING_VALUE = 13;

const FULL_TURN = 2 * Math.PI;
const RANK_NAMES = "Ace Two Three Four Five Six Seven Eight Nine Ten Jack Queen King".split(" ");

function createCard(suit: Suit, rank: Rank): Card {
  const { letter, name, symbol } = SUIT_INFO[suit];
  const suitIndex = SUITS.indexOf(suit);
  const step = RANKS.indexOf(rank);
  const value = step + 1;
  const coordinate = (value - CENTER_VALUE) / (KING_VALUE - CENTER_VALUE);
  const along = (axis: number): number => (axis === suitIndex ? coordinate : 0);
  return {
    id: `${rank}${letter}`,
    index: suitIndex * RANKS.length + step,
    suit,
    suitIndex,
    rank,
    value,
    coordinate,
    position: [along(0), along(1), along(2), along(3)],
    phase: ((suitIndex / SUITS.length + step / RANKS.length) % 1) * FULL_TURN,
    name: `${at(RANK_NAMES, step)} of ${name}`,
    label: `${rank}${symbol}`,
  };
}

/** All 52, by suit and then by value. */
export const CARDS: readonly Card[] = SUITS.flatMap((suit) => RANKS.map((rank) => createCard(suit, rank)));
export const CARD_IDS: readonly CardId[] = CARDS.map((card) => card.id);

const CARDS_BY_ID = new Map<string, Card>(CARDS.map((card) => [card.id, card]));

export function isCardId(text: string): text is CardId {
  return CARDS_BY_ID.has(text);
}

/** For an engraved card, the plain one. */
export function cardOf(id: CardId): Card {
  const card = CARDS_BY_ID.get(id) ?? CARDS_BY_ID.get(id.split(":")[0] ?? "");
  if (!card) throw new RangeError(`There is no card ${id}`);
  return card;
}

/** In Ascent a card can bear an engraving, which is part of its id: "9S:gilded". Null gives the plain card. */
export function engraved(id: CardId, engraving: string | null): CardId {
  return (engraving ? `${cardOf(id).id}:${engraving}` : cardOf(id).id) as CardId;
}

export function engravingOf(id: CardId): string | null {
  return id.length > 3 ? id.slice(id.indexOf(":") + 1) : null;
}

export function cardAt(suit: Suit, value: number): Card {
  return at(CARDS, SUITS.indexOf(suit) * RANKS.length + value - 1);
}

export function cardValue(id: CardId): number {
  return cardOf(id).value;
}

export function cardsOfSuit(ids: readonly CardId[], suit: Suit): CardId[] {
  return ids.filter((id) => cardOf(id).suit === suit);
}

/** By suit and then by value. */
export function sortCards(ids: readonly CardId[]): CardId[] {
  return ids.toSorted(
    (first, second) =>
      cardOf(first).index - cardOf(second).index || Number(first > second) - Number(first < second),
  );
}

/** "5♠ 6♠ 7♠". */
export function cardLabels(ids: readonly CardId[]): string {
  return ids.map((id) => cardOf(id).label).join(" ");
}

export const cardIdSchema: z.ZodMiniType<CardId> = z.enum(CARD_IDS, {
  error: "expected a card such as AS, 10H or KC",
});
