import { at, sumBy, without } from "@/lib/engine/core/list";
import { cardOf, cardValue, sortCards, type Card, type CardId } from "@/lib/engine/resonance/cards";
import { DECK_LIMITS, type ResonanceDeck } from "@/lib/engine/resonance/deck";
import type { Faction } from "@/lib/engine/resonance/factions";
import { MAX_FORMATION, scoreCards } from "@/lib/engine/resonance/scoring";

export interface Formation {
  cards: CardId[];
  total: number;
}

export function averageValue(cards: readonly CardId[]): number {
  return cards.length === 0 ? 0 : sumBy(cards, cardValue) / cards.length;
}

/** Each stretch of two or more neighbouring values in one suit, longest first. */
export function runsOf(cards: readonly CardId[]): CardId[][] {
  const stretches: CardId[][] = [];
  let previous: Card | null = null;
  for (const card of sortCards([...new Set(cards)]).map(cardOf)) {
    if (previous?.suit === card.suit && previous.value + 1 === card.value) stretches.at(-1)?.push(card.id);
    else stretches.push([card.id]);
    previous = card;
  }
  return stretches.filter((stretch) => stretch.length > 1).sort((a, b) => b.length - a.length);
}

/** The best formation in the deck, then the best of what is left, and so on. None for an oversized deck. */
export function bestFormations({ faction, cards }: Omit<ResonanceDeck, "name">, limit: number): Formation[] {
  const formations: Formation[] = [];
  let rest = cards.length > DECK_LIMITS.maxCards ? [] : sortCards(cards);
  while (rest.length > 0 && formations.length < limit) {
    const best = bestFormation(rest.map(cardOf), faction);
    formations.push(best);
    rest = without(rest, best.cards);
  }
  return formations;
}

/** Tries every formation. The cards are sorted, so that a second copy starts no search of its own. */
function bestFormation(cards: readonly Card[], faction: Faction): Formation {
  let best: Formation = { cards: [], total: 0 };
  const chosen: Card[] = [];
  const extend = (from: number): void => {
    for (let index = from; index < cards.length; index++) {
      if (index > from && cards[index] === cards[index - 1]) continue;
      chosen.push(at(cards, index));
      const { total } = scoreCards(chosen, faction, "standard");
      if (total > best.total) best = { cards: chosen.map(({ id }) => id), total };
      if (chosen.length < MAX_FORMATION) extend(index + 1);
      chosen.pop();
    }
  };
  extend(0);
  return best;
}
