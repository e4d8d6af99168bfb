import type { CardId, Suit } from "../cards";
import type { Boon, Engraving, Law, Relic, TrialLimit } from "./terms";

export interface HeldRelic {
  relic: Relic;
  charges: number;
}

/** What makes a game for one seat a trial of Ascent. Its target is in the table's options. */
export interface Trial {
  limits: Record<TrialLimit, number>;
  law: Law | null;
  relics: HeldRelic[];
  freeSlots: number;
  engravings: Engraving[];
  /** The run's, with those earned so far in this trial. */
  credits: number;
  deckSize: number;
  /** Quarter turns made. */
  rotations: number;
  rotatedThisTurn: boolean;
  /** For each past turn, the cards in hand at its end that are still there. */
  held: CardId[][];
  /** The cards in hand that a quarter turn brought where they are. */
  turned: CardId[];
}

/** A quarter turn in the plane of two axes, from the first toward the second. */
export interface Plane {
  from: Suit;
  to: Suit;
}

/** One thing that changed a score, with the running totals after it. */
export interface Firing {
  /** `card` is the one that bears the engraving. */
  source: { kind: "law" | "relic"; id: string } | { kind: "engraving"; id: string; card: CardId };
  gives: Exclude<Boon["gives"], "scale">;
  /** What was added, or the factor. */
  amount: number;
  points: number;
  multiplier: number;
}

/** How a formation's usual points became its score in a trial. A multiplier is a whole number of tenths. */
export interface Reckoning {
  /** The cards that the law kept from counting. */
  voided: CardId[];
  firings: Firing[];
  points: number;
  multiplier: number;
  /** Points times multiplier, rounded down. */
  total: number;
}
