import * as z from "zod/mini";
import { between } from "@/lib/engine/core/parse";
import { cardIdSchema, CATEGORIES, type CardId } from "./card-ids";
import { variantOf } from "./variants";

/** @deprecated Import it from `core/parse`. */
export { between };

/** What a card can give its own ship. */
const BOONS = ["barrier", "armour", "evasion", "reflect", "focus", "nextEnergy", "stable"] as const;
export const STATUS_IDS = [...BOONS, "burn"] as const;
export type StatusId = (typeof STATUS_IDS)[number];

/**
 * What a `bonus` counts, and what an `if` needs one or more of. All are public, so that a preview is exact and
 * a trigger gives nothing away. The two shield conditions and `low-hull` count as one or none.
 */
export const BONUS_SOURCES = [
  "earlier-card",
  "barrier",
  "lost-hull",
  "low-hull",
  "foe-shielded",
  "foe-unshielded",
  "foe-burn",
  "deployment",
  "other-deployment",
  "jettisoned",
  "hit",
  "spare-energy",
  "played",
  "hand",
  "system",
  "foe-deployment",
  "turn",
] as const;
export type BonusSource = (typeof BONUS_SOURCES)[number];

/** `lost-hull` counts once for each this many points of hull lost. */
export const LOST_HULL_STEP = 3;

/** What a card can use up. */
const SPENDABLE = ["barrier", "foe-burn", "spare-energy", "deployment"] as const;
export type Spendable = (typeof SPENDABLE)[number];

export const HIGHEST_COST = 9;

export const variantNameSchema = z.string().check(z.minLength(2), z.maxLength(40));

const amount = between(1, 99);
const condition = { if: z.optional(z.enum(BONUS_SOURCES)) };
const measured = {
  ...condition,
  amount,
  bonus: z.optional(z.object({ amount, per: z.enum(BONUS_SOURCES) })),
};

const damageSchema = z.object({
  kind: z.literal("damage"),
  /** `amount` is the damage of each hit. */
  ...measured,
  hits: z.optional(between(2, 12)),
  pierce: z.optional(z.boolean()),
  sure: z.optional(z.boolean()),
});
export type DamageEffect = z.infer<typeof damageSchema>;

/** The effects that a deployment or a trigger may repeat. */
const repeatable = [
  damageSchema,
  z.object({ kind: z.literal("gain"), status: z.enum(BOONS), ...measured }),
  z.object({
    kind: z.literal(["repair", "recharge", "draw", "burn", "drain", "recoil"]),
    ...measured,
  }),
  z.object({ kind: z.literal(["shoot-down", "discard", "sabotage"]), ...measured }),
  z.object({ kind: z.literal(["strip", "extinguish", "bank"]), ...condition }),
  z.object({ kind: z.literal("spend"), what: z.enum(SPENDABLE), ...condition }),
  /** `launch` deploys the card, and `jam` adds it to the enemy's discard pile. With a `name`, it is that variant. */
  z.object({
    kind: z.literal(["launch", "jam"]),
    card: cardIdSchema,
    name: z.optional(variantNameSchema),
    ...condition,
  }),
] as const;
const repeatedEffects = z.array(z.discriminatedUnion("kind", repeatable)).check(z.maxLength(4));

export const effectSchema = z.discriminatedUnion("kind", [
  ...repeatable,
  z.object({ kind: z.literal(["command", "install"]), ...condition }),
  z.object({ kind: z.literal("deploy"), turns: between(1, 30), effects: repeatedEffects, ...condition }),
]);
export type Effect = z.infer<typeof effectSchema>;
export type DeployEffect = Extract<Effect, { kind: "deploy" }>;
export type MeasuredEffect = Extract<Effect, { amount: number }>;

/** What can set a trigger off, as seen by its owner. The last three happen to the trigger's own card. */
export const MOMENTS = [
  "fight-start",
  "turn-start",
  "turn-end",
  "play",
  "foe-play",
  "power",
  "hit",
  "struck",
  "dodge",
  "recoil",
  "repair",
  "gain-barrier",
  "jettison",
  "foe-jettison",
  "reshuffle",
  "backfire",
  "foe-burns",
  "install",
  "deploy",
  "deployment-ends",
  "leaves",
  "expires",
  "jettisoned",
] as const;
export type Moment = (typeof MOMENTS)[number];

/** "When this happens, if that holds, do these effects." It is live while its card is deployed or installed. */
export const triggerSchema = z.object({
  when: z.enum(MOMENTS),
  /** For `play` and `foe-play`: only cards of this category. */
  category: z.optional(z.enum(CATEGORIES)),
  ...condition,
  /** For a moment that has several hits or cards: its effects count once for each hit or card. */
  each: z.optional(z.boolean()),
  /** Firing uses up the deployment. */
  spends: z.optional(z.boolean()),
  effects: repeatedEffects.check(z.minLength(1)),
});
export type Trigger = z.infer<typeof triggerSchema>;

/** The part of a card that balance may change, and that a duel's config therefore carries. */
export const cardRulesShape = {
  cost: between(1, HIGHEST_COST),
  effects: z.array(effectSchema).check(z.minLength(1), z.maxLength(6)),
  triggers: z.optional(z.array(triggerSchema).check(z.maxLength(3))),
  /** Alien cards only: the damage that a backfire does to their own ship. */
  backfire: z.optional(amount),
  /** In place of the duel's own chance. */
  backfireChance: z.optional(z.number().check(z.gte(0), z.lte(1))),
};
export const cardRulesSchema = z.object(cardRulesShape);
export type CardRules = z.infer<typeof cardRulesSchema>;

/** The card that a `launch` or a `jam` brings in. */
export function namedCard({ card, name }: { card: CardId; name?: string }): CardId {
  return name ? variantOf(card, name) : card;
}

export function deployEffectOf(card: CardRules): DeployEffect | undefined {
  return card.effects.find((effect) => effect.kind === "deploy");
}

/** Everything that a card can do: as it is played, each turn that it is deployed, and from its triggers. */
export function allEffectsOf(card: CardRules): Effect[] {
  const triggered = card.triggers?.flatMap(({ effects }) => effects) ?? [];
  return [...card.effects, ...(deployEffectOf(card)?.effects ?? []), ...triggered];
}
