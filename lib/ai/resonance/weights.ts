/** What the `normal` NPC believes things are worth, in points. Fitted by self-play. */
export const WEIGHTS = {
  /** The first card kept in hand, for a deck whose average pair scores `typicalPair`. */
  keptCard: 30,
  typicalPair: 25,
  /** How much that rises with each point that the deck's average pair scores above typical. */
  richDeck: 0.5,
  /** How much less each further kept card is worth. */
  crowding: 1.5,
  /** The share counted of how much better than average a card pairs with its deck. */
  affinity: 0.5,
  /** The share counted of what a kept formation would score above `formationCard` a card. */
  synergy: 0.5,
  formationCard: 22,
  /** The share counted of what Inspire or Fortify would add to a kept card. */
  boostable: 0.3,
  /** What an ability must earn for each turn of its cooldown. */
  restingTurn: 5,
  foresight: 9,
  timeLock: 9,
  /** The points of an ordinary turn, and of one that empties the hand. */
  turn: 75,
  finalTurn: 130,
};
