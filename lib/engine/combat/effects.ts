import * as z from "zod/mini";
import { between } from "@/lib/engine/core/parse";

/** @deprecated Import it from `core/parse`. */
export { between };

/** What a card can give its own ship. */
const BOONS = ["barrier", "armour", "evasion", "reflect", "focus", "nextEnergy"] as const;
export const STATUS_IDS = [...BOONS, "burn"] as const;
export type StatusId = (typeof STATUS_IDS)[number];

/** What a damage bonus counts. The two shield conditions count as one or none. */
export const BONUS_SOURCES = [
  "earlier-card",
  "barrier",
  "lost-hull",
  "foe-shielded",
  "foe-unshielded",
] as const;
export type BonusSource = (typeof BONUS_SOURCES)[number];

/** `lost-hull` counts once for each this many points of hull lost. */
export const LOST_HULL_STEP = 3;

const amount = between(1, 99);

const damageSchema = z.object({
  kind: z.literal("damage"),
  /** The damage of each hit. */
  amount,
  hits: z.optional(between(2, 12)),
  pierce: z.optional(z.boolean()),
  sure: z.optional(z.boolean()),
  bonus: z.optional(z.object({ amount, per: z.enum(BONUS_SOURCES) })),
});
export type DamageEffect = z.infer<typeof damageSchema>;

/** The effects that a deployment may repeat each turn. */
const repeatable = [
  damageSchema,
  z.object({ kind: z.literal("gain"), status: z.enum(BOONS), amount }),
  z.object({ kind: z.literal(["repair", "recharge", "draw", "burn", "drain"]), amount }),
] as const;

export const effectSchema = z.discriminatedUnion("kind", [
  ...repeatable,
  z.object({ kind: z.literal(["shoot-down", "discard"]), amount }),
  z.object({ kind: z.literal(["strip", "extinguish", "command"]) }),
  z.object({
    kind: z.literal("deploy"),
    turns: between(1, 30),
    effects: z.array(z.discriminatedUnion("kind", repeatable)).check(z.minLength(1), z.maxLength(4)),
  }),
]);
export type Effect = z.infer<typeof effectSchema>;
export type DeployEffect = Extract<Effect, { kind: "deploy" }>;

/** The part of a card that balance may change, and that a duel's config therefore carries. */
export const cardRulesShape = {
  cost: between(1, 9),
  effects: z.array(effectSchema).check(z.minLength(1), z.maxLength(6)),
  /** Alien cards only: the damage that a backfire does to their own ship. */
  backfire: z.optional(amount),
};
export const cardRulesSchema = z.object(cardRulesShape);
export type CardRules = z.infer<typeof cardRulesSchema>;

export function deployEffectOf(card: CardRules): DeployEffect | undefined {
  return card.effects.find((effect) => effect.kind === "deploy");
}
