import * as z from "zod/mini";
import { pointsSchema, priceSchema, type Ability } from "./ability";

const schema = z.extend(priceSchema, { points: pointsSchema });

export const fortify: Ability<z.infer<typeof schema>> = {
  name: "Fortify",
  faction: "clubs",
  icon: "castle",
  schema,
  text: ({ points }) => `Each Club in this formation scores ${points} more.`,
  timing: "with-formation",
  boost: {
    needs: "a Club in the formation",
    card: ({ points }, { suit }) => (suit === "clubs" ? points : 0),
  },
};
