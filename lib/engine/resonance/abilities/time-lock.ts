import { at } from "@/lib/engine/core/list";
import { usedTarget } from "../table";
import { lookAtHand } from "../zones";
import { priceSchema, type Ability } from "./ability";

export const timeLock: Ability = {
  name: "Time Lock",
  faction: "spades",
  icon: "padlock",
  schema: priceSchema,
  text: () => "See an opponent's hand and pick a card: on their next turn it cannot be played or pay a cost.",
  timing: "alone",
  target: {
    touchesCards: true,
    problem({ locked, handSize }) {
      if (locked) return "That opponent already has a locked card.";
      return handSize === 0 ? "That opponent has no card to lock." : null;
    },
  },
  choice: {
    kind: "lock",
    open: (_, work) => lookAtHand(work, usedTarget(work.state)) > 0,
    prompt(_, view) {
      const from = at(view.seats, usedTarget(view)).known;
      return { from, min: 1, max: 1, maxValue: null, text: "Pick the card to lock for their next turn." };
    },
  },
};
