import type { ReactElement } from "react";
import { FilterSelect, matchesSearch, SearchField } from "@/components/decks/Filters";
import { COSTS } from "@/lib/decks/combat/stats";
import {
  cardOf,
  CATEGORIES,
  RARITIES,
  type CardId,
  type Category,
  type Rarity,
} from "@/lib/engine/combat/cards";
import { capitalised } from "@/lib/engine/core/words";
import { cardLabel } from "../CardComponent";

export interface Filter {
  search: string;
  category: Category | null;
  rarity: Rarity | null;
  cost: number | null;
  /** Offers every card, for a deck to play online. */
  unowned: boolean;
}

export const NO_FILTER: Filter = { search: "", category: null, rarity: null, cost: null, unowned: false };

export function passes(filter: Filter, id: CardId): boolean {
  const card = cardOf(id);
  const traits = ["category", "rarity", "cost"] as const;
  return (
    traits.every((trait) => (filter[trait] ?? card[trait]) === card[trait]) &&
    matchesSearch(cardLabel(id), filter.search)
  );
}

export function CardFilters({
  filter,
  onChange,
}: {
  filter: Filter;
  onChange: (filter: Filter) => void;
}): ReactElement {
  const set = (change: Partial<Filter>): void => onChange({ ...filter, ...change });
  return (
    <>
      <SearchField value={filter.search} onChange={(search) => set({ search })} />
      <label className="flex min-h-10 cursor-pointer items-center gap-2 px-1 text-sm text-muted lg:order-last">
        <input
          type="checkbox"
          checked={filter.unowned}
          onChange={(event) => set({ unowned: event.target.checked })}
          className="size-4 accent-accent"
        />
        Show unowned
      </label>
      <div className="flex gap-2 *:min-w-0 max-sm:w-full">
        <FilterSelect
          noun="category"
          options={CATEGORIES}
          name={capitalised}
          value={filter.category}
          onChange={(category) => set({ category })}
        />
        <FilterSelect
          noun="rarity"
          options={RARITIES}
          name={capitalised}
          value={filter.rarity}
          onChange={(rarity) => set({ rarity })}
        />
        <FilterSelect
          noun="cost"
          options={COSTS}
          name={(cost) => `${cost} energy`}
          value={filter.cost}
          onChange={(cost) => set({ cost })}
        />
      </div>
    </>
  );
}
