"use client";

import { Box, LayoutGrid } from "lucide-react";
import { Suspense, type ReactElement } from "react";
import { Choice } from "@/components/ui/Choice";
import { useQuery } from "@/components/ui/use-query";
import { counted } from "@/lib/engine/core/words";
import { SUIT_INFO } from "@/lib/engine/resonance/cards";
import { CardLink } from "./CardLink";
import { degrees, signed } from "./Coordinates";
import { filteredCards, filtersSchema, keysOf, RANK_FILTERS, SORTS } from "./filters";
import { SUIT_OPTIONS } from "./suit-options";
import { TesseractView } from "./TesseractView";

const LABEL_HIDDEN_ON_PHONES = "max-sm:[&_legend]:sr-only";

const VIEWS = [
  {
    value: "grid",
    label: (
      <>
        <LayoutGrid aria-hidden className="size-4" /> Grid
      </>
    ),
  },
  {
    value: "tesseract",
    label: (
      <>
        <Box aria-hidden className="size-4" /> Tesseract
      </>
    ),
  },
];

interface FilteredCardsProps {
  query: Record<string, string>;
  setQuery: (changes: Record<string, string>) => void;
}

function FilteredCards({ query, setQuery }: FilteredCardsProps): ReactElement {
  const filters = filtersSchema.parse(query);
  const cards = filteredCards(filters);
  const suitsInRows = filters.sort === "suit";
  return (
    <>
      <div className="mb-5 flex flex-wrap items-end gap-2 sm:gap-3 *:max-sm:flex-auto">
        <Choice
          label="View"
          className={LABEL_HIDDEN_ON_PHONES}
          value={filters.view}
          options={VIEWS}
          onChange={(view) => setQuery({ view })}
        />
        <Choice
          label="Suit"
          className={LABEL_HIDDEN_ON_PHONES}
          value={filters.suit}
          options={[{ value: "all", label: "All" }, ...SUIT_OPTIONS]}
          onChange={(suit) => setQuery({ suit })}
        />
        <Choice
          label="Ranks"
          className={LABEL_HIDDEN_ON_PHONES}
          value={filters.ranks}
          options={keysOf(RANK_FILTERS).map((value) => ({ value, label: RANK_FILTERS[value].label }))}
          onChange={(ranks) => setQuery({ ranks })}
        />
        <Choice
          label="Sort by"
          value={filters.sort}
          options={keysOf(SORTS).map((value) => ({ value, label: SORTS[value].label }))}
          onChange={(sort) => setQuery({ sort })}
        />
        <p role="status" className="ml-auto text-sm text-muted sm:pb-2.5">
          {counted(cards.length, "card")}
        </p>
      </div>
      {filters.view === "tesseract" ? (
        <TesseractView cards={cards} />
      ) : (
        <ul
          aria-label="Cards"
          className="grid grid-cols-3 gap-x-3 gap-y-5 sm:grid-cols-5 sm:gap-x-4 lg:grid-cols-7"
        >
          {cards.map((card, index) => (
            <li key={card.id} className={suitsInRows && card.rank === "A" ? "lg:col-start-1" : undefined}>
              <CardLink card={card.id} eager={index === 0}>
                <span className="max-sm:hidden">{SUIT_INFO[card.suit].axis} </span>
                {signed(card.coordinate)} · {degrees(card)}
              </CardLink>
            </li>
          ))}
        </ul>
      )}
    </>
  );
}

function CardsFromUrl(): ReactElement {
  const [query, setQuery] = useQuery();
  return <FilteredCards query={query} setQuery={setQuery} />;
}

/** The page is built with the whole grid in it, so the cards show before the script has read the URL. */
export function Gallery(): ReactElement {
  const unfiltered = (
    <div inert aria-hidden>
      <FilteredCards query={{}} setQuery={() => {}} />
    </div>
  );
  return (
    <Suspense fallback={unfiltered}>
      <CardsFromUrl />
    </Suspense>
  );
}
