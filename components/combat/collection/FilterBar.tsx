import type { ReactElement } from "react";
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
      <input
        type="search"
        aria-label="Search cards"
        placeholder="Search cards"
        className="field min-w-0 flex-1 basis-40"
        value={filter.search}
        onChange={({ target }) => onChange({ ...filter, search: target.value })}
      />
      <select
        aria-label="Category"
        className="field"
        value={filter.category}
        onChange={({ target }) =>
          onChange({ ...filter, category: CATEGORIES.find((name) => name === target.value) ?? "all" })
        }
      >
        <option value="all">All categories</option>
        {CATEGORIES.map((category) => (
          <option key={category} value={category}>
            {capitalised(category)}
          </option>
        ))}
      </select>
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
