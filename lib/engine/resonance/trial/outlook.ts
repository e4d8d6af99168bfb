import { maxBy } from "@/lib/engine/core/list";
import type { CardId } from "../cards";
import { handOf, limitsOf } from "../table";
import type { AbilityId, TrialView } from "../types";
import { piecesOf, type Piece } from "./measures";
import { readPlay, totalOf, type Play, type TrialTable } from "./reckon";
import { landed, changesOf, planesFor, rotated } from "./rotation";
import type { Plane } from "./types";

/** The play of the cards whose places in the hand are the bits of `picks`. */
export function playOf(hand: readonly Piece[], picks: number, ability: AbilityId | null = null): Play {
  const played: Piece[] = [];
  const kept: Piece[] = [];
  hand.forEach((piece, place) => ((picks >> place) & 1 ? played : kept).push(piece));
  return { played, kept, ability };
}

const PICKS = new Map<number, number[]>();

/** Every way to pick from 1 to `most` of so many cards, as bits, smaller sets before those that hold them. */
export function picksOf(cards: number, most: number): number[] {
  const key = cards * 8 + most;
  const known = PICKS.get(key);
  if (known) return known;
  const grow = (place: number, left: number): number[] =>
    place < 0 || left === 0
      ? [0]
      : [...grow(place - 1, left), ...grow(place - 1, left - 1).map((picks) => picks | (1 << place))];
  const picks = grow(cards - 1, most).slice(1);
  PICKS.set(key, picks);
  return picks;
}

export interface BestFormation {
  cards: CardId[];
  total: number;
}

/** The formation of this hand that scores most at once, without an ability. */
export function bestFormation(table: TrialTable, hand: readonly CardId[]): BestFormation {
  const pieces = piecesOf(hand, table.trial);
  const totalFor = (picks: number): number => totalOf(readPlay(table, playOf(pieces, picks)));
  const best = maxBy(picksOf(hand.length, limitsOf(table).formation), totalFor);
  return { cards: playOf(pieces, best).played.map(({ id }) => id), total: totalFor(best) };
}

export interface RotationOption {
  plane: Plane;
  /** Where each of the cards lands, in their order. */
  landed: CardId[];
  /** What the hand could then score. */
  best: BestFormation;
}

/** Each quarter turn that moves all these cards of the viewer's hand. */
export function rotationOptions(view: TrialView, cards: readonly CardId[]): RotationOption[] {
  return planesFor(cards).map((plane) => ({
    plane,
    landed: cards.map((id) => rotated(id, plane)),
    best: bestFormation(
      { ...view, trial: { ...view.trial, ...changesOf(view.trial, cards, plane) } },
      landed(handOf(view), cards, plane),
    ),
  }));
}
