import { tally } from "@/lib/engine/core/list";
import { CATALOGS } from "./catalog";
import { problemsOf, type Deck } from "./deck";

/** Copies of one card leave a deck, and as many of another take their places. */
export interface Swap {
  out: string;
  into: string;
  copies: number;
}

/** The new cards stand where the old ones stood, so that one shuffle deals both decks alike. */
export function withSwaps<D extends Deck>(deck: D, swaps: readonly Swap[]): D {
  const cards: string[] = [...deck.cards];
  for (const { out, into, copies } of swaps) {
    for (let copy = 0; copy < copies; copy++) cards[cards.indexOf(out)] = into;
  }
  return { ...deck, cards };
}

/** Every swap that leaves the deck legal, each of as many copies as it can be. `limit` is the most of a card to hold. */
export function possibleSwaps(deck: Deck, limit: (id: string) => number): Swap[] {
  const held = tally<string>(deck.cards);
  return CATALOGS[deck.game].cards.flatMap(({ id: into }) => {
    const room = limit(into) - (held.get(into) ?? 0);
    return [...held].flatMap(([out, count]) => {
      if (out === into) return [];
      for (let copies = Math.min(count, room); copies > 0; copies--) {
        const swap = { out, into, copies };
        if (problemsOf(withSwaps(deck, [swap])).length === 0) return [swap];
      }
      return [];
    });
  });
}

/** The first `count` swaps, or fewer, that share no card and are legal together. */
export function compatibleSwaps(deck: Deck, swaps: Iterable<Swap>, count: number): Swap[] {
  const chosen: Swap[] = [];
  for (const swap of swaps) {
    const used = chosen.flatMap(({ out, into }) => [out, into]);
    if (used.includes(swap.out) || used.includes(swap.into)) continue;
    if (problemsOf(withSwaps(deck, [...chosen, swap])).length === 0) chosen.push(swap);
    if (chosen.length === count) break;
  }
  return chosen;
}
