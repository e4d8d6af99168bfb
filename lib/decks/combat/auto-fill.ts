import { CARD_IDS, cardOf, RARITIES, type CardId, type Category } from "@/lib/engine/combat/cards";
import { DECK_SIZE, maxCopies, peakEnergy, unpayableCards, type CombatDeck } from "@/lib/engine/combat/deck";
import { PREBUILT_DECKS } from "@/lib/engine/combat/prebuilt";
import { maxBy, sumBy, without } from "@/lib/engine/core/list";
import { countWith } from "./stats";

/** How many cards of each kind a rounded deck holds. */
const CATEGORY_TARGETS: Record<Category, number> = {
  attack: 9,
  defense: 3,
  tactical: 4,
  deployment: 3,
  alien: 1,
};
const CHEAP_CARD_TARGET = 6;

const WEIGHTS = { sameShip: 0.5, category: 1, cheap: 0.5, rarity: 0.1, enabler: 5, unpayable: -100 };

/** The deck's cards, then owned ones until it is full or the collection runs out. */
export function autoFill(deck: CombatDeck, owned: (id: CardId) => number): CardId[] {
  const cards = [...deck.cards];
  while (cards.length < DECK_SIZE) {
    const spare = CARD_IDS.filter((id) => countWith(cards, "id", id) < Math.min(owned(id), maxCopies(id)));
    if (spare.length === 0) break;
    cards.push(maxBy(spare, (id) => worth(id, { ...deck, cards })));
  }
  return cards;
}

function worth(id: CardId, deck: CombatDeck): number {
  const { category, cost, rarity } = cardOf(id);
  const peak = peakEnergy(deck);
  const enables =
    unpayableCards(deck).length > 0 && peakEnergy({ ...deck, cards: [...deck.cards, id] }) > peak;
  const lack = (count: number, target: number): number => 1 - count / target;
  return (
    kinship(id, deck) +
    WEIGHTS.category * lack(countWith(deck.cards, "category", category), CATEGORY_TARGETS[category]) +
    (cost === 1 ? WEIGHTS.cheap * lack(countWith(deck.cards, "cost", 1), CHEAP_CARD_TARGET) : 0) +
    WEIGHTS.rarity * RARITIES.indexOf(rarity) +
    (enables ? WEIGHTS.enabler : 0) +
    (cost > peak ? WEIGHTS.unpayable : 0)
  );
}

/** The prebuilt decks show which cards belong together: the more one resembles this deck, the more its vote counts. */
function kinship(id: CardId, deck: CombatDeck): number {
  return sumBy(PREBUILT_DECKS, (model) => {
    const lacking = without(model.cards, deck.cards);
    if (!lacking.includes(id)) return 0;
    const shared = (model.cards.length - lacking.length) / Math.max(1, deck.cards.length);
    return shared ** 2 + (model.ship === deck.ship ? WEIGHTS.sameShip : 0);
  });
}
