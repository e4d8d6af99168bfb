import * as z from "zod/mini";
import { between } from "@/lib/engine/core/parse";
import { CATEGORIES, cardOf, type CardId } from "../cards";
import { effectSchema, STATUS_IDS, type CardRules, type Effect, type MeasuredEffect } from "../effects";

/** The figures on a card that a refit can raise: a kind of effect, or a status that is gained. */
const FIGURES = [
  ...STATUS_IDS,
  "damage",
  "repair",
  "recharge",
  "draw",
  "recoil",
  "drain",
  "shoot-down",
] as const;
export type Figure = (typeof FIGURES)[number];

const change = z.optional(between(-20, 20));

/** A change to a card's rules. It is relative, so it survives the tuning of the card. */
export const refitSchema = z.object({
  cost: change,
  more: z.optional(z.partialRecord(z.enum(FIGURES), between(-20, 20))),
  /** To each of its bonuses. */
  bonus: change,
  /** To each effect that already hits more than once. */
  hits: change,
  turns: change,
  pierce: z.optional(z.boolean()),
  backfireChance: z.optional(z.number().check(z.gte(0), z.lte(1))),
  add: z.optional(z.array(effectSchema).check(z.maxLength(2))),
});
export type Refit = z.infer<typeof refitSchema>;

/** Which cards a module refits. */
export const cardMatchSchema = z.object({
  category: z.optional(z.enum(CATEGORIES)),
  leastCost: z.optional(between(0, 9)),
  mostCost: z.optional(between(0, 9)),
  that: z.optional(z.enum(["hit-often", "install"])),
});
export type CardMatch = z.infer<typeof cardMatchSchema>;

export function matches(id: CardId, { cost, effects }: CardRules, match: CardMatch): boolean {
  const { category, leastCost = 0, mostCost = Infinity, that } = match;
  if (cost < leastCost || cost > mostCost || (category && cardOf(id).category !== category)) return false;
  if (that === "install") return effects.some(({ kind }) => kind === "install");
  return !that || effects.some((effect) => effect.kind === "damage" && effect.hits);
}

function figureOf(effect: MeasuredEffect): string {
  return effect.kind === "gain" ? effect.status : effect.kind;
}

const POINTS = ["damage", "barrier", "reflect", "repair", "recharge"];

/** Whether an amount is in points of hull or damage, and not a count of hits, dodges, turns or cards. */
export function isPoints(effect: MeasuredEffect): boolean {
  return POINTS.includes(figureOf(effect));
}

/** The rules with every effect changed, those of a deployment and of triggers included. */
export function mapEffects(rules: CardRules, changed: (effect: Effect) => Effect): CardRules {
  const all = <E extends Effect>(effects: E[]): E[] =>
    effects.map(
      (effect) =>
        changed(effect.kind === "deploy" ? { ...effect, effects: all(effect.effects) } : effect) as E,
    );
  const { effects, triggers } = rules;
  return {
    ...rules,
    effects: all(effects),
    ...(triggers && { triggers: triggers.map((trigger) => ({ ...trigger, effects: all(trigger.effects) })) }),
  };
}

function refitEffect(effect: Effect, { more = {}, bonus = 0, hits = 0, turns = 0, pierce }: Refit): Effect {
  if (effect.kind === "deploy") return { ...effect, turns: Math.max(1, effect.turns + turns) };
  if (!("amount" in effect)) return effect;
  const next = { ...effect, amount: Math.max(1, effect.amount + (more[figureOf(effect) as Figure] ?? 0)) };
  if (next.bonus) next.bonus = { ...next.bonus, amount: Math.max(1, next.bonus.amount + bonus) };
  if (next.kind === "damage" && next.hits) next.hits = Math.min(Math.max(2, next.hits + hits), 20);
  if (next.kind === "damage" && pierce) next.pierce = true;
  return next;
}

export function refitted(rules: CardRules, refit: Refit): CardRules {
  const next = mapEffects(rules, (effect) => refitEffect(effect, refit));
  next.cost = Math.max(0, rules.cost + (refit.cost ?? 0));
  next.effects = [...next.effects, ...(refit.add ?? [])];
  if (rules.backfire && refit.backfireChance !== undefined) next.backfireChance = refit.backfireChance;
  return next;
}
