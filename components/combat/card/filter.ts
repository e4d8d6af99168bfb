import { matchesSearch, useCardFilter, type Trait } from "@/components/decks/Filters";
import { COSTS } from "@/lib/decks/combat/stats";
import { CATEGORIES, RARITIES, type Card } from "@/lib/engine/combat/cards";
import { capitalised } from "@/lib/engine/core/words";
import { cardLabel } from "../CardComponent";

const TRAITS: Trait<Card>[] = [
  { noun: "category", options: CATEGORIES.map(capitalised), of: ({ category }) => capitalised(category) },
  { noun: "rarity", options: RARITIES.map(capitalised), of: ({ rarity }) => capitalised(rarity) },
  { noun: "cost", options: COSTS.map((cost) => `${cost} energy`), of: ({ cost }) => `${cost} energy` },
];

/** Searches all of a card's text, and filters by the named traits. */
export function useCombatFilter(...nouns: string[]): ReturnType<typeof useCardFilter<Card>> {
  const traits = TRAITS.filter(({ noun }) => nouns.includes(noun));
  return useCardFilter(traits, ({ id }, search) => matchesSearch(cardLabel(id), search));
}
