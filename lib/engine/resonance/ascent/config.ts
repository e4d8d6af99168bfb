import * as z from "zod/mini";
import { between } from "@/lib/engine/core/parse";
import { idSchema, listSchema, textSchema } from "@/lib/engine/run/content";
import { tierSchema, TOP_TIER } from "@/lib/engine/run/run";
import { abilitiesInPlaySchema } from "../abilities";
import { cardIdSchema } from "../cards";
import { factionSchema } from "../factions";
import {
  engravingSchema,
  lawSchema,
  perksSchema,
  RELIC_GRADES,
  relicSchema,
  SHOP_PERKS,
  TRIAL_PERKS,
} from "../trial/terms";
import { CELL_IDS } from "./cells";

export const TRIALS_IN_CELL = 2;
export const TRIALS = CELL_IDS.length * TRIALS_IN_CELL;

const price = between(0, 99);

/** What a cell gives for being crossed. All but credits are a choice. */
const prizeSchema = z.object({
  kind: z.enum(["credits", "relic", "engraving", "card", "remove", "rotate"]),
  /** The credits; how many cards may be removed or turned; or else how many there are to choose one from. */
  amount: between(1, 20),
});
export type Prize = z.infer<typeof prizeSchema>;

const cellSchema = z.object({
  name: z.string().check(z.maxLength(40)),
  flavour: textSchema,
  prize: prizeSchema,
  laws: listSchema(lawSchema, 1, 12),
});

export const contentSchema = z.object({
  numbers: z.object({
    /** Before any relic, law or tier adds to them. */
    perks: z.record(z.enum([...TRIAL_PERKS, ...SHOP_PERKS]), between(0, 100)),
    targets: listSchema(between(1, 1_000_000_000), TRIALS, TRIALS),
    startingCredits: price,
    lawBounty: price,
    /** Interest is one credit for each so many saved, up to the `interest` perk. */
    creditsForInterest: between(1, 99),
    /** How many neighbours are offered. */
    ways: between(1, 6),
    smallestDeck: between(7, 52),
    prices: z.object({ card: price, remove: price, rotate: price, restock: price }),
    grades: z.record(z.enum(RELIC_GRADES), z.object({ price, weight: between(0, 100) })),
  }),
  abilities: abilitiesInPlaySchema,
  factions: z.record(factionSchema, z.object({ deck: listSchema(cardIdSchema, 10, 52), relic: idSchema })),
  cells: z.record(z.enum(CELL_IDS), cellSchema),
  relics: listSchema(relicSchema, 1, 300),
  engravings: listSchema(engravingSchema, 1, 40),
  tiers: listSchema(z.object({ text: textSchema, perks: perksSchema }), TOP_TIER, TOP_TIER),
});
export type Content = z.infer<typeof contentSchema>;

export const ascentConfigSchema = z
  .object({ faction: factionSchema, tier: tierSchema, content: contentSchema })
  .check(({ value, issues }) => {
    const { relic } = value.content.factions[value.faction];
    if (!value.content.relics.some(({ id }) => id === relic))
      issues.push({ code: "custom", message: `It lacks ${relic}`, input: value });
  });
export type AscentConfig = z.infer<typeof ascentConfigSchema>;
