import type { AbilityId, AbilityNumbers } from "./abilities";
import type { Card } from "./cards";
import type { Score } from "./scoring";

/** The points that an ability adds to the formation it is used with; 0 for those that work another way. */
export function boostPoints(
  id: AbilityId,
  cards: readonly Card[],
  score: Score,
  numbers: AbilityNumbers,
): number {
  if (id === "emotional-surge") return (score.cluster + score.chain) * (numbers[id].multiplier - 1);
  let points = 0;
  for (const card of cards) {
    const boost = cardBoost(id, card, numbers);
    if (boost > 0 && (id !== "overcharge" || isLinked(card, cards))) points += boost;
  }
  return id === "overcharge" ? Math.min(points, numbers.overcharge.maxPoints) : points;
}

function isLinked({ suit, value }: Card, cards: readonly Card[]): boolean {
  return cards.some((other) => other.suit === suit && Math.abs(other.value - value) === 1);
}

/** What an ability adds to the value of one card in a formation. Overcharge also needs it to be linked. */
export function cardBoost(id: AbilityId, { suit, value }: Card, numbers: AbilityNumbers): number {
  switch (id) {
    case "inspire":
      return suit === "hearts" ? numbers.inspire.value - value : 0;
    case "fortify":
      return suit === "clubs" ? numbers.fortify.points : 0;
    case "overcharge":
      return value <= numbers.overcharge.maxValue ? value * (numbers.overcharge.multiplier - 1) : 0;
    default:
      return 0;
  }
}
