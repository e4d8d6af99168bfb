import type { ReactElement } from "react";
import { FilterSelect, matchesSearch, SearchField } from "@/components/decks/Filters";
import { Choice } from "@/components/ui/Choice";
import { CATEGORIES, type Card, type Category } from "@/lib/engine/combat/cards";
import { capitalised } from "@/lib/engine/core/words";
import { craft } from "@/lib/progression/collection";
import { copiesOwned, type Profile } from "@/lib/progression/profile";
import { cardLabel } from "../CardComponent";

interface Filter {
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

const SHOW_OPTIONS = (["all", "owned", "missing", "craftable"] as const).map((value) => ({
  value,
  label: capitalised(value),
}));

export function FilterBar({
  filter,
  onChange,
}: {
  filter: Filter;
  onChange: (filter: Filter) => void;
}): ReactElement {
  return (
    <search className="flex flex-wrap gap-2">
      <SearchField value={filter.search} onChange={(search) => onChange({ ...filter, search })} />
      <FilterSelect
        noun="category"
        options={CATEGORIES}
        name={capitalised}
        value={filter.category}
        onChange={(category) => onChange({ ...filter, category })}
      />
      <Choice
        label="Show"
        hideLabel
        className="max-sm:w-full"
        value={filter.show}
        options={SHOW_OPTIONS}
        onChange={(show) => onChange({ ...filter, show })}
      />
    </search>
  );
}
