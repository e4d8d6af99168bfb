import clsx from "clsx";
import { ListFilter, Search } from "lucide-react";
import { useState, type ReactElement } from "react";
import { Button } from "@/components/ui/Button";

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

/** Something that cards can be filtered by, such as their rarity. */
export interface Trait<Card> {
  /** Lower case: "rarity". */
  noun: string;
  /** Every value that `of` can give. */
  options: readonly string[];
  /** A card may have several, as it may keywords. */
  of(card: Card): string | readonly string[];
}

interface CardFilter<Card> {
  /** A search field, and a drop-down for each trait. */
  controls: ReactElement;
  passes(card: Card): boolean;
  clear(): void;
}

/** More drop-downs than this fold away behind a button on a phone, where they would push the cards out of view. */
const MOST_ON_A_PHONE = 3;

export function useCardFilter<Card>(
  traits: readonly Trait<Card>[],
  isFound: (card: Card, search: string) => boolean,
): CardFilter<Card> {
  const [search, setSearch] = useState("");
  const [chosen, setChosen] = useState<Record<string, string>>({});
  const [unfolded, setUnfolded] = useState(false);
  const folds = traits.length > MOST_ON_A_PHONE;
  const inUse = Object.values(chosen).filter(Boolean).length;
  return {
    passes: (card) =>
      isFound(card, search) &&
      traits.every(({ noun, of }) => !chosen[noun] || [of(card)].flat().includes(chosen[noun])),
    clear() {
      setSearch("");
      setChosen({});
    },
    controls: (
      <>
        <SearchField value={search} onChange={setSearch} />
        {folds && (
          <Button
            icon={ListFilter}
            aria-expanded={unfolded}
            className={clsx("px-3 sm:not-short:hidden", inUse > 0 && "border-accent! text-accent!")}
            onClick={() => setUnfolded(!unfolded)}
          >
            Filters{inUse > 0 && ` (${inUse})`}
          </Button>
        )}
        <div
          className={clsx(
            "flex gap-2 *:min-w-0 max-sm:w-full",
            folds && "flex-wrap max-sm:*:basis-[30%] short:w-full",
            folds && !unfolded && "max-sm:hidden short:hidden",
          )}
        >
          {traits.map(({ noun, options }) => (
            <select
              key={noun}
              aria-label={`Filter by ${noun}`}
              value={chosen[noun] ?? ""}
              onChange={({ target }) => setChosen({ ...chosen, [noun]: target.value })}
              className={clsx(
                "field px-2 text-sm max-sm:flex-auto max-sm:px-1 max-sm:text-xs",
                chosen[noun] && "border-accent text-accent",
              )}
            >
              <option value="">Any {noun}</option>
              {options.map((option) => (
                <option key={option}>{option}</option>
              ))}
            </select>
          ))}
        </div>
      </>
    ),
  };
}
