import * as z from "zod/mini";
import cardData from "@/data/combat/cards.json" with { type: "json" };

// Apart from `cards.ts`, because a card's effects may name a card or a category.

export type CardId = keyof typeof cardData;
export const CARD_IDS = Object.keys(cardData) as readonly CardId[];
export const cardIdSchema = z.enum(CARD_IDS, "Not a Card Combat card");

export const CATEGORIES = ["attack", "defense", "tactical", "deployment", "alien"] as const;
export type Category = (typeof CATEGORIES)[number];
