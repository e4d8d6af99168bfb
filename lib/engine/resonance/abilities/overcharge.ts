import * as z from "zod/mini";
import { between } from "@/lib/engine/core/parse";
import type { Card } from "../cards";
import { multiplierSchema, pointsSchema, priceSchema, type Ability } from "./ability";

const schema = z.extend(priceSchema, {
  maxValue: between(1, 13),
  multiplier: multiplierSchema,
  maxPoints: pointsSchema,
});
type Numbers = z.infer<typeof schema>;

function pointsIfLinked({ maxValue, multiplier }: Numbers, { value }: Card): number {
  return value <= maxValue ? value * (multiplier - 1) : 0;
}

function isLinked({ suit, value }: Card, cards: readonly Card[]): boolean {
  return cards.some((other) => other.suit === suit && Math.abs(other.value - value) === 1);
}

export const overcharge: Ability<Numbers> = {
  name: "Overcharge",
  faction: "diamonds",
  icon: "battery",
  schema,
  text: ({ maxValue, multiplier, maxPoints }) =>
    `Each linked card of value ${maxValue} or less counts ${multiplier} times, adding at most ${maxPoints}.`,
  timing: "with-formation",
  boost: {
    needs: "a low card that is linked",
    card: pointsIfLinked,
    total(numbers, cards) {
      let points = 0;
      for (const card of cards) {
        const added = pointsIfLinked(numbers, card);
        if (added > 0 && isLinked(card, cards)) points += added;
      }
      return Math.min(points, numbers.maxPoints);
    },
  },
};
