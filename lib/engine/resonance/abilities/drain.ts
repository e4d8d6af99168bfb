import * as z from "zod/mini";
import { pointsSchema, priceSchema, type Ability } from "./ability";

const schema = z.extend(priceSchema, { maxPoints: pointsSchema });

export const drain: Ability<z.infer<typeof schema>> = {
  name: "Drain",
  faction: "hearts",
  icon: "droplets",
  schema,
  text: ({ maxPoints }) =>
    `Take from an opponent the resonance points of their last formation, at most ${maxPoints}.`,
  timing: "with-formation",
  target: {
    touchesCards: true,
    problem: ({ drainable }) => (drainable === 0 ? "That opponent has no resonance points to Drain." : null),
    loss: ({ maxPoints }, _, { drainable }) => Math.min(drainable, maxPoints),
    steals: true,
  },
  marks: { target: { drainable: 0 } },
};
