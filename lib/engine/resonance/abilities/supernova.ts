import * as z from "zod/mini";
import { between } from "@/lib/engine/core/parse";
import { multiplierSchema, priceSchema, type Ability } from "./ability";

const schema = z.extend(priceSchema, { cost: between(0, 0), multiplier: multiplierSchema });

export const supernova: Ability<z.infer<typeof schema>> = {
  name: "Supernova",
  faction: "diamonds",
  icon: "sun",
  schema,
  text: ({ multiplier }) =>
    `In place of a formation, discard your hand and score ${multiplier} times its values.`,
  timing: "whole-hand",
  gain: ({ multiplier }, spent) => multiplier * spent,
  marks: { user: { lastFormation: [], drainable: 0 } },
};
