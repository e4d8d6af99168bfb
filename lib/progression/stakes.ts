import * as z from "zod/mini";
import { cardIdSchema } from "@/lib/engine/combat/cards";
import { SKILLS } from "@/lib/engine/core/record";

export const amountSchema = z.int().check(z.gte(0));

/** What a duel is played for: the opponent's skill sets the pay. */
export const stakesSchema = z.object({
  skill: z.enum(SKILLS),
  /** In Free Flight: who the opponent is, and the credits that the first win over it adds. */
  hostile: z.optional(z.object({ id: z.string(), bounty: amountSchema })),
});
export type Stakes = z.infer<typeof stakesSchema>;

export const rewardSchema = z.object({
  xp: amountSchema,
  credits: amountSchema,
  /** The part of the credits that was paid for a first win over a hostile. */
  bounty: z.optional(amountSchema),
  /** The pilot's XP before this reward, so that it shows the same whenever it is looked at. */
  xpBefore: amountSchema,
  cards: z.array(z.object({ id: cardIdSchema, source: z.enum(["drop", "level"]), isNew: z.boolean() })),
});
export type Reward = z.infer<typeof rewardSchema>;
export type RewardCard = Reward["cards"][number];
