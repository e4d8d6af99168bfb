import { useDroppable } from "@dnd-kit/core";
import clsx from "clsx";
import { Layers } from "lucide-react";
import type { ReactElement } from "react";
import { cardName } from "@/lib/decks/catalog";
import { MAX_NAME_LENGTH, problemsOf, UNTITLED, type Deck } from "@/lib/decks/deck";
import { range, tally } from "@/lib/engine/core/list";
import { renameDeck } from "@/lib/stores/deck-bench";
import { CardGrid, type CardActions } from "./CardGrid";
import { DeckActions, HistoryButtons, SaveState } from "./DeckActions";
import type { BuilderParts } from "./parts";
import { Remarks } from "./Stats";

interface DeckPanelProps<Id extends string> extends CardActions<Id> {
  deck: Deck;
  parts: BuilderParts<Id>;
  className: string;
}

export function DeckPanel<Id extends string>({
  deck,
  parts,
  className,
  ...actions
}: DeckPanelProps<Id>): ReactElement {
  const { look, cards, obstacle } = parts;
  const { setNodeRef, isOver } = useDroppable({ id: "deck" });
  const problems = problemsOf(deck);
  const tiles = [...tally(look.sort(cards))].map(([id, copies]) => ({
    id,
    label: `Remove ${cardName(deck.game, id)}, ${copies} in the deck`,
    face: look.inDeck(id, copies),
    enlarged: look.enlarged(id),
  }));

  return (
    <section
      ref={setNodeRef}
      aria-label="Deck"
      data-over={isOver}
      className={clsx(
        "panel flex flex-col gap-2 p-3 transition md:not-short:sticky md:not-short:top-3 md:not-short:h-[max(32rem,100dvh-8.5rem)]",
        "ring-accent data-[over=true]:ring-2",
        className,
      )}
    >
      <div className="flex items-center">
        <input
          type="text"
          aria-label="Deck name"
          value={deck.name === UNTITLED ? "" : deck.name}
          placeholder="Name your deck"
          maxLength={MAX_NAME_LENGTH}
          onChange={(event) => renameDeck(event.target.value || UNTITLED)}
          className="field w-0 flex-1 font-display font-semibold"
        />
        <HistoryButtons className="ml-1 max-md:hidden short:hidden" />
      </div>
      {parts.leader}
      <Slots filled={cards.length} {...parts.size} />
      <div className="-mx-1.5 min-h-24 flex-1 overflow-y-auto p-1.5">
        {tiles.length > 0 ? (
          <CardGrid
            zone="deck"
            label="Cards in the deck"
            tiles={tiles}
            className={look.deckGrid}
            {...actions}
          />
        ) : (
          <p className="flex h-full flex-col items-center justify-center gap-2 rounded-xl border border-dashed border-line p-4 text-center text-sm text-muted">
            <Layers aria-hidden className="size-7 text-accent" />
            Pick or drag cards to add them. Auto-Fill does the rest, and Load Deck has prebuilt decks to start
            from.
          </p>
        )}
      </div>
      <div role="group" aria-label="Legality" tabIndex={0} className="shrink-0 overflow-y-auto md:max-h-28">
        <Remarks
          good={problems.length === 0 ? ["A legal deck."] : []}
          problems={problems}
          warnings={[...(obstacle ? [obstacle] : []), ...parts.warnings]}
        />
      </div>
      <DeckActions deck={deck} parts={parts} />
    </section>
  );
}

/** One bar for each place in the deck; those beyond the least size are optional. */
function Slots({ filled, min, max }: { filled: number; min: number; max: number }): ReactElement {
  const fill = filled > max ? "bg-bad" : filled >= min ? "bg-good" : "bg-accent";
  return (
    <div>
      <div className="flex items-baseline justify-between">
        <p className="text-sm text-muted">
          <strong className="font-display text-lg text-ink">{filled}</strong> /{" "}
          {min === max ? max : `${min}–${max}`} cards
        </p>
        <SaveState />
      </div>
      <div aria-hidden className="flex h-2 items-end gap-0.5">
        {range(max).map((slot) => (
          <span
            key={slot}
            className={clsx(
              "flex-1 rounded-xs transition",
              slot < min ? "h-2" : "h-1",
              slot < filled ? fill : "bg-white/12",
            )}
          />
        ))}
      </div>
    </div>
  );
}
