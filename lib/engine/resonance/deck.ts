import { tally, without } from "@/lib/engine/core/list";
import { counted } from "@/lib/engine/core/words";
import { CARD_IDS, cardOf, cardsOfSuit, isCardId, SUIT_INFO, type CardId } from "./cards";
import { FACTIONS, type Faction } from "./factions";

export const DECK_FORMATS = ["constructed", "dual"] as const;
export type DeckFormat = (typeof DECK_FORMATS)[number];

export const DECK_LIMITS = {
  minCards: 20,
  maxCards: 30,
  minFactionCards: 8,
  maxFactionCards: 15,
  maxCopies: { constructed: 2, dual: 1 },
} as const;

export interface ResonanceDeck {
  name: string;
  faction: Faction;
  cards: CardId[];
}

/** Every reason why a deck may not be played, in plain words; none if it is legal. */
export function deckProblems(
  deck: { faction: Faction; cards: readonly string[] },
  format: DeckFormat = "constructed",
): string[] {
  const known = deck.cards.filter(isCardId);
  const unknown = new Set(deck.cards.filter((id) => !isCardId(id)));
  return [
    ...[...unknown].map((id) => `"${id}" is not a card. Cards are written like AS, 10H or KC.`),
    ...sizeProblems(deck.cards.length),
    ...factionProblems(known, deck.faction),
    ...copyProblems(known, format),
  ];
}

/** In Dual Tesseract: the rest of the player's 52. */
export function sideboardOf(cards: readonly CardId[]): CardId[] {
  return without(CARD_IDS, cards);
}

function sizeProblems(size: number): string[] {
  const { minCards, maxCards } = DECK_LIMITS;
  const has = `The deck has ${counted(size, "card")}`;
  if (size < minCards) return [`${has} and needs at least ${minCards}: add ${minCards - size}.`];
  if (size > maxCards) return [`${has} and may have at most ${maxCards}: remove ${size - maxCards}.`];
  return [];
}

function factionProblems(cards: readonly CardId[], faction: Faction): string[] {
  const { minFactionCards: least, maxFactionCards: most } = DECK_LIMITS;
  const count = cardsOfSuit(cards, faction).length;
  const has = `The deck has ${counted(count, SUIT_INFO[faction].singular)}, and ${FACTIONS[faction].name}`;
  if (count < least) return [`${has} need at least ${least}: add ${least - count}.`];
  if (count > most) return [`${has} may have at most ${most}: remove ${count - most}.`];
  return [];
}

function copyProblems(cards: readonly CardId[], format: DeckFormat): string[] {
  const most = DECK_LIMITS.maxCopies[format];
  const limit = format === "dual" ? `Dual Tesseract allows only ${most}` : `the limit is ${most}`;
  return [...tally(cards)]
    .filter(([, copies]) => copies > most)
    .map(([id, copies]) => `The deck has ${copies} copies of the ${cardOf(id).name} (${id}), and ${limit}.`);
}
