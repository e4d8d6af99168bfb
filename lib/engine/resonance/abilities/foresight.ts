import * as z from "zod/mini";
import { between } from "@/lib/engine/core/parse";
import { counted } from "@/lib/engine/core/words";
import { pileOf } from "../table";
import { lookAtDeck } from "../zones";
import { priceSchema, type Ability } from "./ability";

const schema = z.extend(priceSchema, { cards: between(1, 7) });

export const foresight: Ability<z.infer<typeof schema>> = {
  name: "Foresight",
  faction: "spades",
  icon: "eye",
  schema,
  text: ({ cards }) => `See your top ${counted(cards, "card")} and put them back in any order.`,
  timing: "alone",
  refusal: (view) =>
    pileOf(view, view.active).deckSize === 0
      ? { code: "empty-deck", message: "The deck is empty, so there is nothing to see." }
      : null,
  choice: {
    kind: "order",
    open: ({ cards }, work, id) => lookAtDeck(work, work.state.active, cards, id) > 1,
    prompt({ cards }, view) {
      const from = view.knownTop.slice(0, cards);
      const text = "Put these cards back in any order, the next to be drawn first.";
      return { from, min: from.length, max: from.length, maxValue: null, text };
    },
  },
};
