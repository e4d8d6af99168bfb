import * as z from "zod/mini";
import cardData from "@/data/combat/cards.json" with { type: "json" };
import { parse } from "@/lib/engine/core/parse";
import { unwrap } from "@/lib/engine/core/result";
import { cardRulesShape, type CardRules } from "./effects";

export const CATEGORIES = ["attack", "defense", "tactical", "deployment", "alien"] as const;
export type Category = (typeof CATEGORIES)[number];

/** From lowest to highest. */
export const RARITIES = ["common", "uncommon", "rare", "epic", "legendary"] as const;
export type Rarity = (typeof RARITIES)[number];

export type CardId = keyof typeof cardData;
export const CARD_IDS = Object.keys(cardData) as readonly CardId[];
export const cardIdSchema = z.enum(CARD_IDS, "Not a Card Combat card");

export interface Card extends CardRules {
  id: CardId;
  name: string;
  category: Category;
  rarity: Rarity;
  flavour: string;
}

const cardsSchema = z.record(
  cardIdSchema,
  z.object({
    name: z.string(),
    category: z.enum(CATEGORIES),
    rarity: z.enum(RARITIES),
    flavour: z.string(),
    ...cardRulesShape,
  }),
);
const checked = unwrap(parse(cardsSchema, cardData));

/** All cards, from Common to Legendary. */
export const CARDS: readonly Card[] = CARD_IDS.map((id) => ({ id, ...checked[id] }));

const CARDS_BY_ID = Object.fromEntries(CARDS.map((card) => [card.id, card])) as Record<CardId, Card>;

export function isCardId(id: string): id is CardId {
  return Object.hasOwn(CARDS_BY_ID, id);
}

export function cardOf(id: CardId): Card {
  return CARDS_BY_ID[id];
}
