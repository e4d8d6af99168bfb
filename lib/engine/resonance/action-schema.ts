import * as z from "zod/mini";
import { ABILITY_IDS } from "./abilities";
import { CARD_IDS, cardIdSchema, type CardId } from "./cards";
import type { ResonanceAction } from "./types";

export const promptIdSchema = z.string().check(z.maxLength(40));
export const cardListSchema = z.array(cardIdSchema).check(z.maxLength(CARD_IDS.length));

/** Given the schema of a list of cards, since those of Ascent may be engraved. */
// eslint-disable-next-line @typescript-eslint/explicit-function-return-type -- a union of zod objects needs their exact types
export function gameActionSchemas(cards: z.ZodMiniType<CardId[]>) {
  const prompt = promptIdSchema;
  const ability = z.object({
    id: z.enum(ABILITY_IDS),
    pay: cards,
    target: z.nullable(z.int().check(z.gte(0))),
  });
  return [
    z.object({ type: z.literal("play"), prompt, cards, ability: z.nullable(ability) }),
    z.object({ type: z.literal("activate"), prompt, ability }),
    z.object({ type: z.literal("choose"), prompt, cards }),
    z.object({ type: z.literal("concede") }),
  ] as const;
}

export const GAME_ACTION_SCHEMAS = gameActionSchemas(cardListSchema);

export const resonanceActionSchema: z.ZodMiniType<ResonanceAction> = z.discriminatedUnion(
  "type",
  GAME_ACTION_SCHEMAS,
);
