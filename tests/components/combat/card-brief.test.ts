import { expect, it } from "vitest";
import { briefOf } from "@/components/combat/card/CardBrief";
import { cardText } from "@/lib/engine/combat/card-text";
import { CARD_IDS, cardOf } from "@/lib/engine/combat/cards";

const figuresIn = (text: string) => text.match(/\d+/g);

it.each(CARD_IDS)("gives every figure of %s on a narrow card, in the order of its text", (id) => {
  // The chance of a backfire has a badge of its own.
  const text = cardText(id).replace(/\d+% Backfire.*/, "");
  expect(figuresIn(briefOf(cardOf(id)).join(" "))).toEqual(figuresIn(text));
});
