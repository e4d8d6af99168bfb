import type { ReactElement, ReactNode } from "react";

/** How one game draws its cards in the builder. */
export interface CardLook<Id extends string> {
  card(id: Id): ReactElement;
  /** A few words to lay over a card on offer. */
  badge?(id: Id): string | null;
  /** Why a card on offer works with the deck, in a few words. */
  synergy?(id: Id): string | undefined;
  /** At full size, with anything that needs explaining. */
  enlarged(id: Id): ReactElement;
  /** Its place in the deck's list. */
  inDeck(id: Id, copies: number): ReactElement;
  sort(ids: readonly Id[]): Id[];
  /** The grid classes of the cards on offer, and of the deck's list. */
  poolGrid: string;
  deckGrid: string;
}

export interface Offer<Id extends string> {
  id: Id;
  /** The most copies that may be added, and why no more. */
  limit: number;
  whyNoMore: string;
}

/** All that the shared builder needs to know of one game and its open deck. */
export interface BuilderParts<Id extends string> {
  look: CardLook<Id>;
  cards: readonly Id[];
  onCards(cards: Id[]): void;
  size: { min: number; max: number };
  /** The cards that pass the filters. */
  offers: readonly Offer<Id>[];
  filters: ReactNode;
  onClearFilters(): void;
  /** Picks the faction or the ship. */
  leader: ReactNode;
  /** What is legal but worth knowing. */
  warnings: string[];
  /** Why a legal deck cannot be played against an NPC, if so. */
  obstacle: string | null;
  autoFill(): Id[];
  /** The most copies of a card that a suggested swap may leave in the deck. */
  swapLimit(id: Id): number;
  /** How many cards a player holds on their first turn. */
  handSize: number;
  /** What can be made of a sample hand. */
  appraise(hand: readonly Id[]): string;
  stats: ReactNode;
}
