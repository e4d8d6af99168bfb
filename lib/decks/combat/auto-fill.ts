import { CARD_IDS, cardOf, RARITIES, type CardId, type Category } from "@/lib/engine/combat/cards";
import { DECK_SIZE, maxCopies, peakEnergy, type CombatDeck } from "@/lib/engine/combat/deck";
import { PREBUILT_DECKS } from "@/lib/engine/combat/prebuilt";
import { shipOf } from "@/lib/engine/combat/ships";
import { TUNING } from "@/lib/engine/combat/tuning";
import { maxBy, sumBy, without } from "@/lib/engine/core/list";
import { roleOf } from "./roles";
import { countWith, isSystem } from "./stats";
import { fitOf, unmetNeeds, worksWith } from "./synergy";

/** How many cards of each kind a rounded deck holds. */
const CATEGORY_TARGETS: Record<Category, number> = {
  attack: 9,
  defense: 3,
  tactical: 4,
  deployment: 3,
  alien: 1,
};
const CHEAP_CARD_TARGET = 6;
/** Cards that work with the picks. Beyond this many, a deck gains more from cards that are good on their own. */
const THEME_TARGET = 8;
/** Cards that cost more than a turn's energy. More than this clog the hand. */
const MOST_DEAR_CARDS = 4;

const WEIGHTS = {
  onTheme: 3.5,
  fitWithDeck: 0.15,
  likePicks: 2,
  likeDeck: 1,
  sameShip: 1,
  category: 1,
  cheap: 0.5,
  rarity: 0.1,
  enabler: 5,
  unmetNeed: -4,
  surplus: -4,
  unpayable: -100,
};

/** The deck's cards, then owned ones that follow its theme, until it is full or the collection runs out. */
export function autoFill(picks: CombatDeck, owned: (id: CardId) => number): CardId[] {
  const cards = [...picks.cards];
  const theme = themeCards(picks);
  while (cards.length < DECK_SIZE) {
    const spare = CARD_IDS.filter((id) => countWith(cards, "id", id) < Math.min(owned(id), maxCopies(id)));
    if (spare.length === 0) break;
    const deck = { ...picks, cards };
    const judges = [themeJudge(theme, deck), kinshipJudge(picks, deck), shapeJudge(deck), energyJudge(deck)];
    cards.push(maxBy(spare, (id) => sumBy(judges, (judge) => judge(id))));
  }
  return cards;
}

/** What one more copy of a card is worth to the deck, from one point of view. */
type Judge = (id: CardId) => number;

/** The cards that work best with the picks. One with a far weaker tie belongs to some other plan. */
function themeCards(picks: CombatDeck): Set<CardId> {
  const tie = (id: CardId): number => worksWith(id, picks)[0]?.strength ?? 0;
  const strongest = Math.max(...CARD_IDS.map(tie));
  return new Set(CARD_IDS.filter((id) => tie(id) > strongest / 2));
}

/** First what the deck's cards need, then enough of the theme, then what works with the rest. */
function themeJudge(theme: ReadonlySet<CardId>, deck: CombatDeck): Judge {
  const lacking = deck.cards.flatMap((id) => unmetNeeds(id, deck));
  const wantsMore = deck.cards.filter((id) => theme.has(id)).length < THEME_TARGET;
  return (id) =>
    (wantsMore && theme.has(id) ? WEIGHTS.onTheme : 0) +
    WEIGHTS.fitWithDeck * fitOf(id, deck) +
    WEIGHTS.unmetNeed * unmetNeeds(id, deck).length +
    (lacking.some((resource) => roleOf(id, deck.ship).gives.has(resource)) ? WEIGHTS.enabler : 0);
}

/** The prebuilt decks show which cards are good together: the more one resembles this deck, the more its vote counts. */
function kinshipJudge(picks: CombatDeck, deck: CombatDeck): Judge {
  const sameShip = PREBUILT_DECKS.filter(({ ship }) => ship === deck.ship);
  const votes = PREBUILT_DECKS.map((model) => {
    const likeness = ({ cards }: CombatDeck): number =>
      cards.length === 0 ? 0 : (1 - without(cards, model.cards).length / cards.length) ** 2;
    const weight =
      WEIGHTS.likePicks * likeness(picks) +
      WEIGHTS.likeDeck * likeness(deck) +
      (sameShip.includes(model) ? WEIGHTS.sameShip / sameShip.length : 0);
    return { lacking: without(model.cards, deck.cards), weight };
  });
  return (id) => sumBy(votes, ({ lacking, weight }) => (lacking.includes(id) ? weight : 0));
}

/** A mix of categories, enough cheap cards, and few more systems than a ship can hold. */
function shapeJudge({ cards }: CombatDeck): Judge {
  const lack = (count: number, target: number): number => Math.max(-1, 1 - count / target);
  const hasSystemsEnough = cards.filter(isSystem).length > TUNING.maxSystems;
  return (id) => {
    const { category, cost, rarity } = cardOf(id);
    return (
      WEIGHTS.category * lack(countWith(cards, "category", category), CATEGORY_TARGETS[category]) +
      (cost === 1 ? WEIGHTS.cheap * lack(countWith(cards, "cost", 1), CHEAP_CARD_TARGET) : 0) +
      WEIGHTS.rarity * RARITIES.indexOf(rarity) +
      (hasSystemsEnough && isSystem(id) ? WEIGHTS.surplus : 0)
    );
  };
}

/** Finds the energy for a card that cannot be paid for yet, and adds no other such card. */
function energyJudge(deck: CombatDeck): Judge {
  const { energyPerTurn } = shipOf(deck.ship);
  const peak = peakEnergy(deck);
  const costs = deck.cards.map((id) => cardOf(id).cost);
  const isShort = costs.some((cost) => cost > peak);
  const hasDearEnough = costs.filter((cost) => cost > energyPerTurn).length >= MOST_DEAR_CARDS;
  return (id) => {
    const { cost } = cardOf(id);
    if (cost > peak) return WEIGHTS.unpayable;
    if (isShort && peakEnergy({ ...deck, cards: [...deck.cards, id] }) > peak) return WEIGHTS.enabler;
    return hasDearEnough && cost > energyPerTurn ? WEIGHTS.surplus : 0;
  };
}
