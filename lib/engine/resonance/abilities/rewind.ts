import * as z from "zod/mini";
import { cardsUpTo } from "../table";
import { pointsSchema, priceSchema, type Ability } from "./ability";

const schema = z.extend(priceSchema, { maxValue: pointsSchema });

export const rewind: Ability<z.infer<typeof schema>> = {
  name: "Rewind",
  faction: "spades",
  icon: "history",
  schema,
  text: ({ maxValue }) =>
    `After scoring, take back cards of this formation whose values total ${maxValue} or less.`,
  timing: "with-formation",
  choice: {
    kind: "rewind",
    open: ({ maxValue }, { state }) => cardsUpTo(state.formation, maxValue).length > 0,
    prompt({ maxValue }, view) {
      const from = cardsUpTo(view.formation, maxValue);
      const text = `Take back cards whose values total ${maxValue} or less.`;
      return { from, min: 0, max: from.length, maxValue, text };
    },
  },
  unmetNeed: ({ maxValue }, formation) =>
    cardsUpTo(formation, maxValue).length === 0 ? `a card of value ${maxValue} or less` : null,
  npc: { valueTakenBack: ({ maxValue }) => maxValue },
};
