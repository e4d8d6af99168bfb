import { matchesSearch, useCardFilter, type Trait } from "@/components/decks/Filters";
import { COSTS } from "@/lib/decks/combat/stats";
import { cardKeywords } from "@/lib/engine/combat/card-text";
import { CARD_SETS, CARDS, CATEGORIES, RARITIES, SET_NAMES, type Card } from "@/lib/engine/combat/cards";
import { capitalised } from "@/lib/engine/core/words";
import { cardLabel } from "../CardComponent";

function keywordsOf({ id }: Card): string[] {
  return cardKeywords(id).map(({ name }) => name);
}

const TRAITS: Trait<Card>[] = [
  { noun: "set", options: CARD_SETS.map((set) => SET_NAMES[set]), of: ({ set }) => SET_NAMES[set] },
  { noun: "keyword", options: [...new Set(CARDS.flatMap(keywordsOf))].sort(), of: keywordsOf },
  { noun: "category", options: CATEGORIES.map(capitalised), of: ({ category }) => capitalised(category) },
  { noun: "rarity", options: RARITIES.map(capitalised), of: ({ rarity }) => capitalised(rarity) },
  { noun: "cost", options: COSTS.map((cost) => `${cost} energy`), of: ({ cost }) => `${cost} energy` },
];

/** Searches a card's name, rules and keywords, and filters by the named traits. */
export function useCombatFilter(...nouns: string[]): ReturnType<typeof useCardFilter<Card>> {
  const traits = TRAITS.filter(({ noun }) => nouns.includes(noun));
  return useCardFilter(traits, (card, search) =>
    matchesSearch([cardLabel(card.id), ...keywordsOf(card)].join(" "), search),
  );
}
