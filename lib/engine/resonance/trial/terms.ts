import * as z from "zod/mini";
import { between } from "@/lib/engine/core/parse";
import { idSchema, listSchema, textSchema } from "@/lib/engine/run/content";
import { SUITS } from "../cards";
import { SCORE_PARTS } from "../scoring";

const value = between(1, 13);
const flag = z.optional(z.boolean());

/** A card matches if it has all that is given. */
const filterSchema = z.object({
  suits: z.optional(listSchema(z.enum(SUITS), 1, 3)),
  from: z.optional(value),
  to: z.optional(value),
  odd: flag,
  /** In hand since an earlier turn. */
  held: flag,
  turned: flag,
  engraved: flag,
  linked: flag,
});
export type CardFilter = z.infer<typeof filterSchema>;

/** Sums over cards, which a filter can narrow. */
export const CARD_COUNTS = ["cards", "kept", "age", "distance"] as const;
export const OTHER_COUNTS = [
  "links",
  "run",
  "pairs",
  "twins",
  "mirrors",
  "suits",
  "resonance",
  "echoes",
  "turn",
  "turns-left",
  "rotations",
  "rotations-left",
  "ability",
  "credits",
  "deck",
  "free-slots",
  "charges",
] as const;
export type Count = (typeof CARD_COUNTS)[number] | (typeof OTHER_COUNTS)[number];

const measureSchema = z.object({
  count: z.enum([...CARD_COUNTS, ...OTHER_COUNTS]),
  which: z.optional(filterSchema),
  /** Counts one for so many. */
  every: z.optional(between(2, 99)),
});
export type Measure = z.infer<typeof measureSchema>;

const conditionSchema = z.extend(measureSchema, {
  least: z.optional(between(1, 99)),
  most: z.optional(between(0, 99)),
});
export type Condition = z.infer<typeof conditionSchema>;
const conditionsSchema = z.optional(listSchema(conditionSchema, 1, 2));

/**
 * `mult` adds to the multiplier. `times` multiplies it, once for each thing counted, and `scale` multiplies it by
 * one plus the amount for each.
 */
const boonSchema = z.object({
  gives: z.enum(["points", "mult", "times", "scale", "credits"]),
  amount: z.number().check(z.gte(-999), z.lte(999), z.multipleOf(0.1)),
  per: z.optional(measureSchema),
  if: conditionsSchema,
});
export type Boon = z.infer<typeof boonSchema>;
const boonsSchema = z.optional(listSchema(boonSchema, 1, 3));

/** The numbers that a trial carries as its `limits`. */
export const TRIAL_LIMITS = [
  "turns",
  "opening",
  "draw",
  "handLimit",
  "formation",
  "rotations",
  "rotationCards",
  "rotationDraw",
] as const;
export type TrialLimit = (typeof TRIAL_LIMITS)[number];
/** Numbers of a trial, which relics, laws and tiers add to. `target` is a percentage. */
export const TRIAL_PERKS = [...TRIAL_LIMITS, "rest", "target"] as const;
export type TrialPerk = (typeof TRIAL_PERKS)[number];
/** Numbers between trials. `price` is a percentage. */
export const SHOP_PERKS = ["slots", "bounty", "spareTurn", "interest", "price", "wares"] as const;
export type Perk = TrialPerk | (typeof SHOP_PERKS)[number];
export const perksSchema = z.optional(
  z.partialRecord(z.enum([...TRIAL_PERKS, ...SHOP_PERKS]), between(-50, 50)),
);

/** What a relic can gain charges from. */
const DEEDS = ["formation", "rotation", "spare-turn", "purchase", "removal"] as const;
export type Deed = (typeof DEEDS)[number];

/** A faction's relic is never sold in a shop. */
export const RELIC_GRADES = ["faction", "common", "rare", "singular"] as const;
export type RelicGrade = (typeof RELIC_GRADES)[number];

const named = { id: idSchema, name: z.string().check(z.minLength(1), z.maxLength(40)) };

export const relicSchema = z.object({
  ...named,
  grade: z.enum(RELIC_GRADES),
  flavour: textSchema,
  boons: boonsSchema,
  perks: perksSchema,
  grows: z.optional(
    z.object({
      on: z.enum(DEEDS),
      /** These three are for `formation`. With `resets`, one that fails the conditions empties the relic. */
      per: z.optional(measureSchema),
      if: conditionsSchema,
      resets: flag,
    }),
  ),
});
export type Relic = z.infer<typeof relicSchema>;

export const lawSchema = z.object({
  ...named,
  /** Other cards of a formation are void: they are played, and count for nothing. */
  only: z.optional(filterSchema),
  /** The most that each of these parts can score. */
  caps: z.optional(z.partialRecord(z.enum(SCORE_PARTS), between(0, 99))),
  /** The best resonance that counts, from 0 for none to 3 for Perfect. */
  resonance: z.optional(between(0, 2)),
  boons: boonsSchema,
  perks: perksSchema,
});
export type Law = z.infer<typeof lawSchema>;

export const engravingSchema = z.object({
  ...named,
  price: between(0, 99),
  /** They fire for each card that bears it, and count that card alone. */
  boons: boonsSchema,
  /** `kept` fires the boons from the hand, in place of the formation. */
  trait: z.optional(z.enum(["kept", "anchored", "returning", "pivot"])),
});
export type Engraving = z.infer<typeof engravingSchema>;
