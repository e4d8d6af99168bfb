import { create } from "zustand";
import { at } from "@/lib/engine/core/list";
import { cardOf, sortCards, type CardId } from "@/lib/engine/resonance/cards";

/** Each order is named by the field of a card that it sorts on; by suit, links lie side by side. */
const FIELDS = { suit: "index", value: "value", phase: "phase" } as const;
export type HandOrder = keyof typeof FIELDS;
const ORDERS = Object.keys(FIELDS) as HandOrder[];

export const useHandOrder = create<{ order: HandOrder; next: () => void }>((set) => ({
  order: "suit",
  next: () => set(({ order }) => ({ order: at(ORDERS, (ORDERS.indexOf(order) + 1) % ORDERS.length) })),
}));

export function sortHand(cards: readonly CardId[], order: HandOrder): CardId[] {
  const field = FIELDS[order];
  return sortCards(cards).toSorted((first, second) => cardOf(first)[field] - cardOf(second)[field]);
}
