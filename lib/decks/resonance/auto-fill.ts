import { maxBy, sumBy, tally } from "@/lib/engine/core/list";
import { CARD_IDS, cardOf, cardsOfSuit, type CardId } from "@/lib/engine/resonance/cards";
import { DECK_LIMITS, type ResonanceDeck } from "@/lib/engine/resonance/deck";
import type { Faction } from "@/lib/engine/resonance/factions";
import { scoreFormation } from "@/lib/engine/resonance/scoring";

/** A deck with no second copies is offered none, so that it stays legal for Dual Tesseract. */
export function copyLimitFor(cards: readonly CardId[]): number {
  return DECK_LIMITS.maxCopies[new Set(cards).size === cards.length ? "dual" : "constructed"];
}

/** The deck's cards, then the fewest more that make it legal, each the one that scores best beside the rest. */
export function autoFill({ faction, cards: picks }: ResonanceDeck): CardId[] {
  const { minCards, maxCards, minFactionCards, maxFactionCards } = DECK_LIMITS;
  const copyLimit = copyLimitFor(picks);
  const cards = [...picks];
  for (;;) {
    const ofFaction = cardsOfSuit(cards, faction).length;
    const lacksFaction = ofFaction < minFactionCards;
    if (cards.length >= (lacksFaction ? maxCards : minCards)) return cards;

    const copies = tally(cards);
    const allowed = CARD_IDS.filter((id) => {
      const fits = cardOf(id).suit === faction ? ofFaction < maxFactionCards : !lacksFaction;
      return fits && (copies.get(id) ?? 0) < copyLimit;
    });
    cards.push(maxBy(allowed, (id) => worthBeside(id, cards, faction)));
  }
}

/** The mean score of the card paired with each card of the deck. */
function worthBeside(id: CardId, cards: readonly CardId[], faction: Faction): number {
  if (cards.length === 0) return scoreFormation([id], faction).total;
  return sumBy(cards, (other) => scoreFormation([id, other], faction).total) / cards.length;
}
