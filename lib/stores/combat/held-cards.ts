import type { CardId } from "@/lib/engine/combat/cards";

/** A card in hand. Its key tells it from another copy, for as long as it is held. */
export interface HeldCard {
  key: number;
  card: CardId;
}

/**
 * Brings `held` into line with the engine's hand, which names no copies.
 * Where one of two copies has gone, it is the one that comes first in `leaving`.
 */
export function followHand(
  held: readonly HeldCard[],
  hand: readonly CardId[],
  leaving: readonly HeldCard[],
  nextKey: () => number,
): HeldCard[] {
  const unmatched = [...hand];
  const staying = new Set<HeldCard>();
  for (const one of [...held.filter((other) => !leaving.includes(other)), ...leaving.toReversed()]) {
    const index = unmatched.indexOf(one.card);
    if (index < 0) continue;
    unmatched.splice(index, 1);
    staying.add(one);
  }
  return [...held.filter((one) => staying.has(one)), ...unmatched.map((card) => ({ key: nextKey(), card }))];
}

/** A different held card for each of `cards`, in that order. */
export function pickHeld(held: readonly HeldCard[], cards: readonly CardId[]): HeldCard[] {
  const picked: HeldCard[] = [];
  for (const card of cards) {
    const match = held.find((one) => one.card === card && !picked.includes(one));
    if (match) picked.push(match);
  }
  return picked;
}
