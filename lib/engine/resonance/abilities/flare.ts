import * as z from "zod/mini";
import { between } from "@/lib/engine/core/parse";
import { multiplierSchema, priceSchema, type Ability } from "./ability";

const schema = z.extend(priceSchema, { cost: between(1, 1), multiplier: multiplierSchema });

export const flare: Ability<z.infer<typeof schema>> = {
  name: "Flare",
  faction: "diamonds",
  icon: "flame",
  schema,
  text: ({ multiplier }) => `An opponent loses ${multiplier} times the discarded card's value.`,
  timing: "with-formation",
  target: { touchesCards: false, loss: ({ multiplier }, spent) => multiplier * spent },
};
