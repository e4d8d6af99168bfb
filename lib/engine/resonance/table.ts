import type { Seat } from "@/lib/engine/core/contract";
import { at, without } from "@/lib/engine/core/list";
import { cardValue, sortCards, type CardId } from "./cards";
import { MAX_FORMATION } from "./scoring";
import type { PublicGame, PublicSeat, ResonanceView } from "./types";

export const TURN_RULES = { startingHand: 5, draw: 2, handLimit: 7 } as const;
const USUAL_LIMITS = { ...TURN_RULES, formation: MAX_FORMATION };

/** The usual numbers of a turn, or those of a trial. */
export function limitsOf({
  trial,
}: Pick<PublicGame, "trial">): Record<"draw" | "handLimit" | "formation", number> {
  return trial?.limits ?? USUAL_LIMITS;
}

/** The part that a state and a view have in common. */
export type PublicState = PublicGame & { seats: readonly PublicSeat[] };

export function pileIndex(game: Pick<PublicGame, "format">, seat: Seat): number {
  return game.format === "shared" ? 0 : seat;
}

/** The deck and discard pile that a seat uses. */
export function pileOf<Pile>(
  game: Pick<PublicGame, "format"> & { piles: readonly Pile[] },
  seat: Seat,
): Pile {
  return at(game.piles, pileIndex(game, seat));
}

/** The viewer's hand, sorted; empty for a spectator. */
export function handOf(view: ResonanceView): CardId[] {
  return view.viewer === null ? [] : at(view.seats, view.viewer).known;
}

/** The seats still playing, other than this one, in the order they will move. */
export function opponentsOf(table: PublicState, seat: Seat): Seat[] {
  const opponents: Seat[] = [];
  for (let step = 1; step < table.seats.length; step++) {
    const other = (seat + step) % table.seats.length;
    if (!at(table.seats, other).conceded) opponents.push(other);
  }
  return opponents;
}

/** 0 for the first mover, 1 for the next seat, and so on. */
export function placeInRound(table: PublicState, seat: Seat): number {
  return (seat - table.firstMover + table.seats.length) % table.seats.length;
}

export function closesRound(table: PublicState, seat: Seat): boolean {
  return opponentsOf(table, seat).every((other) => placeInRound(table, other) < placeInRound(table, seat));
}

export function unlockedCards(hand: CardId[], locked: CardId | null): CardId[] {
  return locked === null ? hand : without(hand, [locked]);
}

/** The opponent that this turn's ability is aimed at. */
export function usedTarget({ used }: PublicGame): Seat {
  if (!used || used.target === null) throw new Error("No ability is aimed at anyone.");
  return used.target;
}

export function cardsUpTo(cards: readonly CardId[], maxValue: number): CardId[] {
  return cards.filter((id) => cardValue(id) <= maxValue);
}

/** @deprecated Use `cardsUpTo`. */
export const rewindable = (game: PublicGame): CardId[] =>
  cardsUpTo(game.formation, game.abilities.rewind?.maxValue ?? 0);

export function withCards(cards: readonly CardId[], added: readonly CardId[]): CardId[] {
  return sortCards([...cards, ...added]);
}

/** Each card as often as it occurs in whichever list has more of it. */
export function unionOf(cards: readonly CardId[], others: readonly CardId[]): CardId[] {
  return withCards(cards, without(others, cards));
}

/** What stays known of a hand when cards leave it. A locked card stays in sight though its twin leaves. */
export function knownAfter(known: CardId[], gone: readonly CardId[], locked: CardId | null): CardId[] {
  if (known.length === 0) return known;
  const rest = without(known, gone);
  return locked === null ? rest : unionOf(rest, [locked]);
}

/** @deprecated Use `PublicState`. */
export type Table = PublicState;
