import clsx from "clsx";
import { Search } from "lucide-react";
import type { ReactElement } from "react";

interface SearchFieldProps {
  label?: string;
  value: string;
  onChange: (value: string) => void;
}

export function SearchField({ label = "Search cards", value, onChange }: SearchFieldProps): ReactElement {
  return (
    <label className="relative block min-w-40 flex-1">
      <Search aria-hidden className="absolute top-3 left-3 size-4 text-faint" />
      <input
        type="search"
        aria-label={label}
        placeholder={label}
        value={value}
        onChange={(event) => onChange(event.target.value)}
        className="field w-full pl-9"
      />
    </label>
  );
}

/** Whether every word of a search occurs in the text. */
export function matchesSearch(text: string, search: string): boolean {
  return search
    .toLowerCase()
    .split(/\s+/)
    .every((word) => text.toLowerCase().includes(word));
}

interface FilterSelectProps<Value> {
  /** Lower case: "rarity". */
  noun: string;
  options: readonly Value[];
  name: (value: Value) => string;
  /** Null lets every card through. */
  value: Value | null;
  onChange: (value: Value | null) => void;
}

export function FilterSelect<Value extends string | number>(props: FilterSelectProps<Value>): ReactElement {
  const { noun, options, name, value, onChange } = props;
  return (
    <select
      aria-label={`Filter by ${noun}`}
      value={value ?? ""}
      onChange={({ target }) => onChange(options.find((option) => String(option) === target.value) ?? null)}
      className={clsx(
        "field px-2 text-sm max-sm:flex-auto max-sm:px-1 max-sm:text-xs",
        value !== null && "border-accent text-accent",
      )}
    >
      <option value="">Any {noun}</option>
      {options.map((option) => (
        <option key={option} value={option}>
          {name(option)}
        </option>
      ))}
    </select>
  );
}
