import * as z from "zod/mini";
import { ABILITY_IDS } from "./abilities";
import { CARD_IDS, cardIdSchema } from "./cards";
import type { ResonanceAction } from "./types";

export const promptIdSchema = z.string().check(z.maxLength(40));
export const cardListSchema = z.array(cardIdSchema).check(z.maxLength(CARD_IDS.length));

const abilityUseSchema = z.object({
  id: z.enum(ABILITY_IDS),
  pay: cardListSchema,
  target: z.nullable(z.int().check(z.gte(0))),
});

export const GAME_ACTION_SCHEMAS = [
  z.object({
    type: z.literal("play"),
    prompt: promptIdSchema,
    cards: cardListSchema,
    ability: z.nullable(abilityUseSchema),
  }),
  z.object({ type: z.literal("activate"), prompt: promptIdSchema, ability: abilityUseSchema }),
  z.object({ type: z.literal("choose"), prompt: promptIdSchema, cards: cardListSchema }),
  z.object({ type: z.literal("concede") }),
] as const;

export const resonanceActionSchema: z.ZodMiniType<ResonanceAction> = z.discriminatedUnion(
  "type",
  GAME_ACTION_SCHEMAS,
);
