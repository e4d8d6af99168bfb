import * as z from "zod/mini";
import { dailySchema } from "@/lib/progression/daily/attempts";
import { daySchema } from "@/lib/progression/daily/days";
import { dailyResultSchema } from "@/lib/progression/daily/results";
import { LIMITS } from "./limits";
import { countSchema, pilotSchema } from "./pilot";

export const boardNameSchema = z.pick(dailySchema, { day: true, game: true });
export type BoardName = z.infer<typeof boardNameSchema>;

/** The server checks the edition, the seed and the score against its own. The rules check each action. */
export const dailyPostSchema = z.extend(z.omit(dailySchema, { par: true }), {
  score: countSchema,
  actions: z.array(z.looseObject({ type: z.string() })).check(z.maxLength(LIMITS.dailyActions)),
});
export type DailyPost = z.infer<typeof dailyPostSchema>;

const placingSchema = z.object({ place: countSchema, pilot: pilotSchema, result: dailyResultSchema });
export type Placing = z.infer<typeof placingSchema>;

export const boardSchema = z.object({
  top: z.array(placingSchema),
  own: z.nullable(placingSchema),
  /** How many results it has in all. */
  entries: countSchema,
  /** By the server's clock. */
  today: daySchema,
});
export type Board = z.infer<typeof boardSchema>;

export const postedSchema = z.extend(boardNameSchema, { result: dailyResultSchema, postedAt: z.number() });
