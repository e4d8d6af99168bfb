import { cardText } from "@/lib/engine/combat/card-text";
import type { Card, Category } from "@/lib/engine/combat/cards";
import { craft } from "@/lib/progression/collection";
import { copiesOwned, type Profile } from "@/lib/progression/profile";

export interface Filter {
  search: string;
  category: Category | "all";
  show: "all" | "owned" | "missing" | "craftable";
}

export const NO_FILTER: Filter = { search: "", category: "all", show: "all" };

const SHOWS: Record<Filter["show"], (profile: Profile, card: Card) => boolean> = {
  all: () => true,
  owned: (profile, { id }) => copiesOwned(profile, id) > 0,
  missing: (profile, { id }) => copiesOwned(profile, id) === 0,
  craftable: (profile, { id }) => craft(profile, id).ok,
};

export function matches({ search, category, show }: Filter, profile: Profile, card: Card): boolean {
  const text = `${card.name} ${card.rarity} ${card.category} ${cardText(card.id)}`.toLowerCase();
  const words = search.toLowerCase().split(/\s+/);
  return (
    (category === "all" || card.category === category) &&
    SHOWS[show](profile, card) &&
    words.every((word) => text.includes(word))
  );
}
