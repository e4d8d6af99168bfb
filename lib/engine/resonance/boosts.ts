import type { AbilityId, AbilityNumbers } from "./abilities";
import type { Card, Suit } from "./cards";
import type { Score } from "./scoring";

/** The points that an ability adds to the formation it is used with; 0 for those that work another way. */
export function boostPoints(
  id: AbilityId,
  cards: readonly Card[],
  score: Score,
  numbers: AbilityNumbers,
): number {
  switch (id) {
    case "inspire":
      return raisedTo(cards, "hearts", numbers.inspire.value);
    case "fortify":
      return raisedTo(cards, "clubs", numbers.fortify.value);
    case "emotional-surge":
      return (score.cluster + score.chain) * (numbers[id].multiplier - 1);
    case "overcharge":
      return (
        cards.reduce((most, card) => Math.max(most, card.value), 0) * (numbers.overcharge.multiplier - 1)
      );
    default:
      return 0;
  }
}

function raisedTo(cards: readonly Card[], suit: Suit, value: number): number {
  let points = 0;
  for (const card of cards) if (card.suit === suit) points += value - card.value;
  return points;
}
