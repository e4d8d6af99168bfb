import { matchesSearch } from "@/components/decks/Filters";
import type { Card, Category } from "@/lib/engine/combat/cards";
import { craft } from "@/lib/progression/collection";
import { copiesOwned, type Profile } from "@/lib/progression/profile";
import { cardLabel } from "../CardComponent";

export interface Filter {
  search: string;
  category: Category | null;
  show: "all" | "owned" | "missing" | "craftable";
}

export const NO_FILTER: Filter = { search: "", category: null, show: "all" };

const SHOWS: Record<Filter["show"], (profile: Profile, card: Card) => boolean> = {
  all: () => true,
  owned: (profile, { id }) => copiesOwned(profile, id) > 0,
  missing: (profile, { id }) => copiesOwned(profile, id) === 0,
  craftable: (profile, { id }) => craft(profile, id).ok,
};

export function matches({ search, category, show }: Filter, profile: Profile, card: Card): boolean {
  return (
    (category ?? card.category) === card.category &&
    SHOWS[show](profile, card) &&
    matchesSearch(cardLabel(card.id), search)
  );
}
