import * as z from "zod/mini";
import { between } from "@/lib/engine/core/parse";
import { idSchema as id, listSchema as list, textSchema as text } from "@/lib/engine/run/content";
import { TOP_TIER } from "@/lib/engine/run/run";
import { cardIdSchema, CATEGORIES, RARITIES } from "../cards";
import { cardRulesShape, triggerSchema, variantNameSchema } from "../effects";
import { shipIdSchema } from "../ships";
import { BENDS, tuningSchema } from "../tuning";
import { cardMatchSchema, refitSchema } from "./refit";

const colour = z.string().check(z.regex(/^#[0-9a-f]{6}$/, "Not a colour"));
const percent = between(0, 1000);
const credits = between(0, 9999);

/** A variant: `card` lends it a picture, an effect, a sound and a category. */
const variantShape = { name: variantNameSchema, card: cardIdSchema };
const namedCardSchema = z.object({ ...variantShape, ...cardRulesShape });

/** What modules and hostiles' rules share. */
const traitShape = {
  ...variantShape,
  triggers: z.optional(list(triggerSchema, 1, 3)),
  bends: z.optional(list(z.enum(BENDS), 1, 3)),
};
const traitSchema = z.object(traitShape);
export type Trait = z.infer<typeof traitSchema>;

export const MODULE_GRADES = ["common", "rare", "boss"] as const;
export type ModuleGrade = (typeof MODULE_GRADES)[number];

/** Numbers that modules and tiers add to. Those that start with `foe`, and `price` and `rest`, are percentages. */
export const PERKS = [
  "energy",
  "hand",
  "shield",
  "mend",
  "salvage",
  "choices",
  "price",
  "rest",
  "patience",
  "foeHull",
  "foeDamage",
  "eliteHull",
  "bossHull",
  "bossDamage",
] as const;
export type Perk = (typeof PERKS)[number];
const perksSchema = z.optional(z.partialRecord(z.enum(PERKS), between(-99, 99)));

const moduleSchema = z.object({
  id,
  ...traitShape,
  grade: z.enum(MODULE_GRADES),
  flavour: text,
  perks: perksSchema,
  refit: z.optional(z.object({ cards: cardMatchSchema, ...refitSchema.shape })),
});
export type Module = z.infer<typeof moduleSchema>;

export const RANKS = ["hostile", "elite", "boss"] as const;
export type Rank = (typeof RANKS)[number];

/** Turn by turn, the names of the moves. It starts again when it runs out. */
const patternSchema = list(list(variantNameSchema, 1, 4), 1, 8);

const hostileSchema = z.object({
  id,
  name: variantNameSchema,
  rank: z.enum(RANKS),
  /** From 0. Its numbers are those of the first act, and are scaled by the act that it is met in. */
  acts: list(between(0, 7), 1, 8),
  ship: shipIdSchema,
  paint: z.object({ base: colour, accent: colour, glow: colour }),
  /** The question that it asks, in a sentence. */
  hint: text,
  hull: between(1, 999),
  shield: between(0, 999),
  moves: list(
    z.object({ ...variantShape, effects: cardRulesShape.effects, triggers: cardRulesShape.triggers }),
    1,
    12,
  ),
  pattern: patternSchema,
  rule: z.optional(traitSchema),
  /** From half hull: the turn `opening`, once, and then this pattern. */
  second: z.optional(z.object({ opening: list(variantNameSchema, 1, 4), pattern: patternSchema })),
  lines: z.optional(z.object({ enters: text, rages: text, wins: text, falls: text })),
});
export type Hostile = z.infer<typeof hostileSchema>;

const gainSchema = z.discriminatedUnion("kind", [
  z.object({ kind: z.literal(["hull", "max-hull", "credits"]), amount: between(-999, 999) }),
  z.object({
    kind: z.literal("card"),
    card: cardIdSchema,
    name: z.optional(z.union([variantNameSchema, z.literal("+")])),
  }),
  z.object({ kind: z.literal("module"), module: id }),
  z.object({
    kind: z.literal("card-offer"),
    rarity: z.optional(z.enum(RARITIES)),
    category: z.optional(z.enum(CATEGORIES)),
  }),
  z.object({ kind: z.literal("module-offer"), grade: z.enum(MODULE_GRADES), amount: between(1, 3) }),
  /** These act on a card of the deck, which the player names. */
  z.object({ kind: z.literal(["upgrade", "remove", "copy"]) }),
  z.object({ kind: z.literal("upgrade-any"), amount: between(1, 9) }),
  z.object({ kind: z.literal("fight"), hostile: id }),
]);
export type ContentGain = z.infer<typeof gainSchema>;
const gainsSchema = list(gainSchema, 0, 4);

const answerSchema = z.object({
  label: text,
  price: z.optional(credits),
  gains: gainsSchema,
  result: text,
  /** With this chance, in percent, its own gains and result come instead. */
  risk: z.optional(z.object({ chance: between(1, 99), gains: gainsSchema, result: text })),
});
export type Answer = z.infer<typeof answerSchema>;

const anomalySchema = z.object({
  id,
  name: text,
  card: cardIdSchema,
  text,
  answers: list(answerSchema, 2, 4),
});
export type Anomaly = z.infer<typeof anomalySchema>;

export const STOP_KINDS = [...RANKS, "station", "anomaly"] as const;
export type StopKind = (typeof STOP_KINDS)[number];

export const LANES = 3;
const ACT_ZONES = ["haven", "belt", "ember", "rift"] as const;

const actSchema = z.object({
  name: text,
  zone: z.enum(ACT_ZONES),
  /** Percentages of a hostile's own numbers. */
  hull: percent,
  damage: percent,
  /** Each row before the boss has one of these sets of stops, in any order. */
  rows: list(list(list(z.enum(STOP_KINDS), LANES, LANES), 1, 6), 1, 6),
  /** How likely each rarity is to be offered, and how many in a hundred cards come upgraded. */
  odds: z.record(z.enum(RARITIES), percent),
  upgraded: percent,
});
export type Act = z.infer<typeof actSchema>;

/** Everything that a run is made of. Its record carries a copy, so new content never changes an old run. */
export const contentSchema = z.object({
  tuning: tuningSchema,
  numbers: z.object({
    extraEnergy: between(0, 9),
    handLimit: between(2, 8),
    startingCredits: credits,
    smallestDeck: between(1, 20),
    /** Percentages of the hull: what a station mends, and what a boss's fall does. */
    stationRepair: percent,
    bossRepair: percent,
    bounty: z.record(z.enum(RANKS), credits),
    /** After this many of its turns, a hostile adds `overtime` to every one. */
    patience: z.record(z.enum(RANKS), between(1, 30)),
    overtime: z.object(variantShape),
    prices: z.object({
      card: z.record(z.enum(RARITIES), credits),
      module: z.record(z.enum(MODULE_GRADES), credits),
      repair: credits,
      upgrade: credits,
      remove: credits,
    }),
  }),
  acts: list(actSchema, 1, 8),
  ships: z.partialRecord(
    shipIdSchema,
    z.object({ plan: text, deck: list(cardIdSchema, 5, 20), power: namedCardSchema }),
  ),
  /** For cards that a hand that refills makes far stronger or weaker than in a duel. */
  cardChanges: z.partialRecord(cardIdSchema, refitSchema),
  upgrades: z.partialRecord(cardIdSchema, refitSchema),
  /** Cards that are never offered: junk, and the move that ends a long fight. */
  extras: list(namedCardSchema, 1, 40),
  modules: list(moduleSchema, 1, 300),
  hostiles: list(hostileSchema, 1, 200),
  anomalies: list(anomalySchema, 1, 100),
  /** From tier 1. */
  tiers: list(z.object({ perks: perksSchema, gains: z.optional(gainsSchema) }), TOP_TIER, TOP_TIER),
});
export type Content = z.infer<typeof contentSchema>;
