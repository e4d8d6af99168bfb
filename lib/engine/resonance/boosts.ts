import { abilityOf } from "./abilities";
import type { Card } from "./cards";
import type { Score } from "./scoring";
import type { AbilitiesInPlay, AbilityId } from "./types";

/** The points that an ability adds to the formation it is used with; 0 for those that work another way. */
export function boostPoints(
  id: AbilityId,
  cards: readonly Card[],
  score: Score,
  inPlay: AbilitiesInPlay,
): number {
  const { boost } = abilityOf(id);
  const numbers = inPlay[id];
  if (!boost || !numbers) return 0;
  if (boost.total) return boost.total(numbers, cards, score);
  let points = 0;
  for (const card of cards) points += boost.card?.(numbers, card) ?? 0;
  return points;
}

/** The most that an ability adds for one card in a formation. */
export function cardBoost(id: AbilityId, card: Card, inPlay: AbilitiesInPlay): number {
  const numbers = inPlay[id];
  return (numbers && abilityOf(id).boost?.card?.(numbers, card)) ?? 0;
}
