import * as z from "zod/mini";
import cardData from "@/data/combat/cards.json" with { type: "json" };
import { parse } from "@/lib/engine/core/parse";
import { unwrap } from "@/lib/engine/core/result";
import { CARD_IDS, cardIdSchema, CATEGORIES, type CardId, type Category } from "./card-ids";
import { cardRulesShape, type CardRules } from "./effects";
import { baseOf, variantName } from "./variants";

export { CARD_IDS, cardIdSchema, CATEGORIES, type CardId, type Category };

/** From lowest to highest. */
export const RARITIES = ["common", "uncommon", "rare", "epic", "legendary"] as const;
export type Rarity = (typeof RARITIES)[number];

export const CARD_SETS = [1, 2] as const;
export type CardSet = (typeof CARD_SETS)[number];
export const SET_NAMES: Record<CardSet, string> = { 1: "First Flight", 2: "Chain Reaction" };

export interface Card extends CardRules {
  id: CardId;
  name: string;
  set: CardSet;
  category: Category;
  rarity: Rarity;
  flavour: string;
}

const cardsSchema = z.record(
  cardIdSchema,
  z.object({
    name: z.string(),
    set: z.literal(CARD_SETS),
    category: z.enum(CATEGORIES),
    rarity: z.enum(RARITIES),
    flavour: z.string(),
    ...cardRulesShape,
  }),
);
const checked = unwrap(parse(cardsSchema, cardData));

/** All cards: set by set, and in each from Common to Legendary. */
export const CARDS: readonly Card[] = CARD_IDS.map((id) => ({ id, ...checked[id] }));

const CARDS_BY_ID = Object.fromEntries(CARDS.map((card) => [card.id, card])) as Record<CardId, Card>;

export function isCardId(id: string): id is CardId {
  return Object.hasOwn(CARDS_BY_ID, id);
}

/** A variant has its base's numbers here, and its own in `tunedCard`. */
export function cardOf(id: CardId): Card {
  const base = CARDS_BY_ID[baseOf(id)];
  return base.id === id ? base : { ...base, id, name: variantName(id, base.name) };
}
