import type { ReactElement } from "react";
import { FilterSelect, matchesSearch, SearchField } from "@/components/decks/Filters";
import {
  isCardId,
  RANKS,
  SUIT_INFO,
  SUITS,
  type Card,
  type Rank,
  type Suit,
} from "@/lib/engine/resonance/cards";

export interface Filter {
  search: string;
  suit: Suit | null;
  rank: Rank | null;
}

export const NO_FILTER: Filter = { search: "", suit: null, rank: null };

export function passes({ search, suit, rank }: Filter, card: Card): boolean {
  const id = search.trim().toUpperCase();
  // "AD" is a card, and should not find every Spade.
  const found = isCardId(id) ? id === card.id : matchesSearch(`${card.name} ${card.label}`, search);
  return found && (suit ?? card.suit) === card.suit && (rank ?? card.rank) === card.rank;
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
      <div className="flex gap-2 max-sm:w-full">
        <FilterSelect
          noun="suit"
          options={SUITS}
          name={(suit) => SUIT_INFO[suit].name}
          value={filter.suit}
          onChange={(suit) => set({ suit })}
        />
        <FilterSelect
          noun="rank"
          options={RANKS}
          name={String}
          value={filter.rank}
          onChange={(rank) => set({ rank })}
        />
      </div>
    </>
  );
}
