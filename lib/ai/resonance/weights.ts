/** @deprecated The hand-set weights of earlier releases, in points. No NPC reads them: see `LEARNED`. */
export const WEIGHTS = {
  /** The first card kept in hand, for a deck whose average pair scores `typicalPair`. */
  keptCard: 35,
  typicalPair: 25,
  /** How much that rises with each point that the deck's average pair scores above typical. */
  richDeck: 0.3,
  /** How much less each further kept card is worth. */
  crowding: 1.9,
  /** The share counted of how much better than average a card pairs with its deck. */
  affinity: 0.5,
  /** The share counted of what a kept formation would score above `formationCard` a card. */
  synergy: 0.33,
  formationCard: 22,
  /** The share counted of what an ability would add to a kept card, spread over its cooldown. */
  boostable: 1,
  /** What an ability must earn for each turn of its cooldown. */
  restingTurn: 4.5,
  /** The points of an ordinary turn, and of one that empties the hand. */
  turn: 65,
  finalTurn: 106,
};
