import * as z from "zod/mini";
import { CARDS, CENTER_VALUE, SUITS, type Card } from "@/lib/engine/resonance/cards";

export const RANK_FILTERS = {
  all: { label: "All", keeps: () => true },
  low: { label: "A–6", keeps: (value) => value < CENTER_VALUE },
  sevens: { label: "7s", keeps: (value) => value === CENTER_VALUE },
  high: { label: "8–K", keeps: (value) => value > CENTER_VALUE },
  courts: { label: "Courts", keeps: (value) => value > 10 },
} satisfies Record<string, { label: string; keeps: (value: number) => boolean }>;

export const SORTS = {
  suit: { label: "Suit", key: (card) => card.index },
  value: { label: "Value", key: (card) => -card.value },
  phase: { label: "Phase", key: (card) => card.phase },
  centre: { label: "From centre", key: (card) => Math.abs(card.value - CENTER_VALUE) },
} satisfies Record<string, { label: string; key: (card: Card) => number }>;

export function keysOf<Key extends string>(table: Record<Key, unknown>): Key[] {
  return Object.keys(table) as Key[];
}

/** Anything unknown in the URL falls back to showing everything. */
export const filtersSchema = z.object({
  suit: z.catch(z.enum(["all", ...SUITS]), "all"),
  ranks: z.catch(z.enum(keysOf(RANK_FILTERS)), "all"),
  sort: z.catch(z.enum(keysOf(SORTS)), "suit"),
  view: z.catch(z.enum(["grid", "tesseract"]), "grid"),
});
export type Filters = z.infer<typeof filtersSchema>;

export function filteredCards({ suit, ranks, sort }: Filters): Card[] {
  const { key } = SORTS[sort];
  return CARDS.filter(
    (card) => (suit === "all" || card.suit === suit) && RANK_FILTERS[ranks].keeps(card.value),
  ).sort((first, second) => key(first) - key(second));
}
