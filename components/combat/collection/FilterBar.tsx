import type { ReactElement } from "react";
import { FilterSelect, SearchField } from "@/components/decks/Filters";
import { Choice } from "@/components/ui/Choice";
import { CATEGORIES } from "@/lib/engine/combat/cards";
import { capitalised } from "@/lib/engine/core/words";
import type { Filter } from "./filter";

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
