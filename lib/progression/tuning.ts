import * as z from "zod/mini";
import data from "@/data/progression.json" with { type: "json" };
import { RARITIES } from "@/lib/engine/combat/cards";
import { shipIdSchema } from "@/lib/engine/combat/ships";
import { parse } from "@/lib/engine/core/parse";
import { SKILLS } from "@/lib/engine/core/record";
import { unwrap } from "@/lib/engine/core/result";
import { amountSchema } from "./stakes";

const rarity = z.enum(RARITIES);
const byRarity = z.record(rarity, amountSchema);
const pay = z.object({ xp: amountSchema, credits: amountSchema });

const tuningSchema = z.object({
  craft: byRarity,
  disenchant: byRarity,
  starter: z.object({ dust: amountSchema, credits: amountSchema, spares: z.array(rarity) }),
  wins: z.record(
    z.enum(SKILLS),
    z.object({
      xp: amountSchema,
      credits: amountSchema,
      dropChance: z.number().check(z.gte(0), z.lte(1)),
      /** Weights of a dropped card's rarity. */
      odds: byRarity,
    }),
  ),
  /** A run pays for each stop cleared, and more for a win. Each tier raises the whole. */
  runs: z.object({ stop: pay, win: pay, percentPerTier: amountSchema }),
  newCardWithinWins: amountSchema,
  /** In credits, with a Legendary Purchase Token. */
  foilPrice: amountSchema,
  chartingCredits: amountSchema,
  shipPrices: z.record(shipIdSchema, amountSchema),
  packs: z.array(
    z.object({
      name: z.string(),
      price: amountSchema,
      /** How many cards it shows. */
      cards: amountSchema,
      odds: byRarity,
      /** The pilot levels that give one free. */
      levels: z.array(amountSchema),
    }),
  ),
  /** From level 2 up: the total XP that reaches it, and the rarity of the card it gives. */
  levels: z.array(z.object({ xp: amountSchema, card: rarity })),
});

export const PROGRESSION = unwrap(parse(tuningSchema, data));
