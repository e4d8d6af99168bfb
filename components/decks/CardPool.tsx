import clsx from "clsx";
import { Link2, SearchX } from "lucide-react";
import { useDeferredValue, type ReactElement } from "react";
import { Button } from "@/components/ui/Button";
import { EmptyState } from "@/components/ui/Placeholder";
import { cardName } from "@/lib/decks/catalog";
import type { DeckGame } from "@/lib/decks/deck";
import { range, tally } from "@/lib/engine/core/list";
import { CardGrid, type CardActions, type Tile } from "./CardGrid";
import type { BuilderParts } from "./parts";

/** A pool of more than `from` cards paints its first few before it draws the rest. */
const LARGE_POOL = { from: 40, first: 13 };

interface CardPoolProps<Id extends string> extends CardActions<Id> {
  game: DeckGame;
  parts: BuilderParts<Id>;
  className: string;
}

export function CardPool<Id extends string>({
  game,
  parts,
  className,
  ...actions
}: CardPoolProps<Id>): ReactElement {
  const { look, offers } = parts;
  const copies = tally(parts.cards);
  const shown = useDeferredValue(Infinity, offers.length > LARGE_POOL.from ? LARGE_POOL.first : Infinity);
  const tiles = offers.slice(0, shown).map(({ id, limit }): Tile<Id> => {
    const used = copies.get(id) ?? 0;
    const spent = used >= limit;
    const badge = look.badge?.(id);
    const synergy = spent ? null : look.synergy?.(id);
    return {
      id,
      label: [`Add ${cardName(game, id)}, ${used} of ${limit} in the deck`, badge, synergy]
        .filter(Boolean)
        .join(". "),
      spent,
      enlarged: look.enlarged(id),
      face: (
        <>
          <span
            className={clsx(
              "block transition",
              spent ? "opacity-60 saturate-50" : "group-hover:-translate-y-1 group-active:scale-95",
            )}
          >
            {look.card(id)}
          </span>
          {badge && (
            <span className="absolute top-[30%] left-1/2 -translate-x-1/2 rounded-full border border-warn/60 bg-void/90 px-2 text-xs whitespace-nowrap text-warn">
              {badge}
            </span>
          )}
          <Pips used={used} limit={limit} />
          {synergy && (
            <span className="mt-0.5 block text-center text-xs leading-tight text-good">
              <Link2 aria-hidden className="mr-1 inline size-3 align-[-2px]" />
              {synergy}
            </span>
          )}
        </>
      ),
    };
  });

  const isDrawing = tiles.length < offers.length;

  return (
    <section aria-label="Cards" aria-busy={isDrawing} className={clsx("panel @container", className)}>
      <div className="flex flex-wrap items-center gap-2 p-3 pb-1">{parts.filters}</div>
      <div
        className={clsx(
          "overflow-y-auto p-3 pb-2 md:not-short:max-h-[max(26.5rem,100dvh-24rem)]",
          isDrawing && "h-dvh",
        )}
      >
        {tiles.length > 0 ? (
          <CardGrid zone="pool" label="Cards to add" tiles={tiles} className={look.poolGrid} {...actions} />
        ) : (
          <EmptyState
            icon={SearchX}
            title="No card matches"
            action={<Button onClick={parts.onClearFilters}>Clear the filters</Button>}
          />
        )}
      </div>
    </section>
  );
}

/** A diamond for each copy that may be added, filled once it is in the deck. */
function Pips({ used, limit }: { used: number; limit: number }): ReactElement {
  return (
    <span className="flex h-3.5 items-end justify-center gap-1.5 pb-px">
      {range(limit).map((index) => (
        <span
          key={index}
          className={clsx(
            "size-[7px] rotate-45 border transition",
            index < used ? "border-accent bg-accent shadow-[0_0_6px_var(--color-accent)]" : "border-faint/60",
          )}
        />
      ))}
    </span>
  );
}
