import * as z from "zod/mini";
import { multiplierSchema, priceSchema, type Ability } from "./ability";

const schema = z.extend(priceSchema, { multiplier: multiplierSchema });

export const emotionalSurge: Ability<z.infer<typeof schema>> = {
  name: "Emotional Surge",
  faction: "hearts",
  icon: "waves",
  schema,
  text: ({ multiplier }) => `This formation's cluster and chain points count ${multiplier} times.`,
  timing: "with-formation",
  boost: {
    needs: "a cluster or a chain",
    total: ({ multiplier }, _, { cluster, chain }) => (cluster + chain) * (multiplier - 1),
  },
};
