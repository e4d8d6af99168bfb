import { at } from "@/lib/engine/core/list";
import { CARDS, sortCards, type Card, type CardId } from "@/lib/engine/resonance/cards";
import { scoreCards } from "@/lib/engine/resonance/scoring";

// Both are scored for the faction of the card's own suit, with one copy of each card.

/** The other 51, by what each scores as a pair with this card. */
export function bestPartners(card: Card): { card: CardId; total: number }[] {
  return CARDS.filter((other) => other !== card)
    .map((other) => ({ card: other.id, total: scoreCards([card, other], card.suit, "standard").total }))
    .sort((first, second) => second.total - first.total);
}

/** The highest-scoring formation of a size that holds this card, found by trying them all. */
export function bestFormation(card: Card, size: number): { cards: CardId[]; total: number } {
  const others = CARDS.filter((other) => other !== card);
  const formation = [card];
  let best = { cards: [card.id], total: 0 };
  function extend(from: number): void {
    if (formation.length === size) {
      const { total } = scoreCards(formation, card.suit, "standard");
      if (total > best.total) best = { cards: sortCards(formation.map(({ id }) => id)), total };
      return;
    }
    for (let index = from; index < others.length; index++) {
      formation.push(at(others, index));
      extend(index + 1);
      formation.pop();
    }
  }
  extend(0);
  return best;
}
