import * as z from "zod/mini";
import weights from "@/data/ascent/pilot-weights.json" with { type: "json" };
import { parse } from "@/lib/engine/core/parse";
import { unwrap } from "@/lib/engine/core/result";

const learnedSchema = z.object({
  /** What no single formation shows: the logarithm of what one more of each perk, or one card with each trait, does to a trial's score. */
  worth: z.record(z.string(), z.number()),
  /** The weights of `oddsTerms`. */
  odds: z.array(z.number()),
});
export type Learned = z.infer<typeof learnedSchema>;

export const LEARNED: Learned = unwrap(parse(learnedSchema, weights));
