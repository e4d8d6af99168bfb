import { DragOverlay, type DragEndEvent } from "@dnd-kit/core";
import clsx from "clsx";
import { useRef, useState, type ReactElement } from "react";
import { DragArea } from "@/components/ui/DragArea";
import { cardName } from "@/lib/decks/catalog";
import type { Deck } from "@/lib/decks/deck";
import { tally, without } from "@/lib/engine/core/list";
import { counted } from "@/lib/engine/core/words";
import { useBench } from "@/lib/stores/deck-bench";
import { notify } from "@/lib/stores/notices";
import { parseTileId } from "./CardGrid";
import { CardPool } from "./CardPool";
import { DeckPanel } from "./DeckPanel";
import { PaneBar, type Pane } from "./PaneBar";
import type { BuilderParts } from "./parts";
import { Trials } from "./Trials";

/** The pane that a phone shows. Each deck that is opened shows itself first, or the cards if it is empty. */
function usePane(deck: Deck): [Pane, (pane: Pane) => void] {
  const unedited = useBench(({ bench }) => bench?.past.length === 0 && bench.future.length === 0);
  const first: Pane = deck.cards.length > 0 ? "Deck" : "Cards";
  const [{ opened, pane }, setShown] = useState<{ opened: Deck; pane: Pane }>({ opened: deck, pane: first });
  if (unedited && deck !== opened) setShown({ opened: deck, pane: first });
  return [pane, (next) => setShown({ opened, pane: next })];
}

/** The cards on the left, the deck on the right and its stats below; on a phone, one at a time. */
export function BuilderFrame<Id extends string>({
  deck,
  parts,
}: {
  deck: Deck;
  parts: BuilderParts<Id>;
}): ReactElement {
  const { cards, offers, look } = parts;
  const [pane, setPane] = usePane(deck);
  const frame = useRef<HTMLDivElement>(null);
  const [dragged, setDragged] = useState<Id | null>(null);
  const [announcement, setAnnouncement] = useState("");

  const change = (next: Id[], verb: string, id: Id): void => {
    parts.onCards(look.sort(next));
    setAnnouncement(`${verb} ${cardName(deck.game, id)}. ${counted(next.length, "card")} in the deck.`);
  };
  const add = (id: Id): void => {
    const offer = offers.find((candidate) => candidate.id === id);
    if (offer && (tally(cards).get(id) ?? 0) >= offer.limit) notify({ tone: "info", text: offer.whyNoMore });
    else change([...cards, id], "Added", id);
  };
  const remove = (id: Id): void => {
    if (cards.includes(id)) change(without(cards, [id]), "Removed", id);
  };
  const drop = ({ active, over }: DragEndEvent): void => {
    const { zone, id } = parseTileId<Id>(active.id);
    setDragged(null);
    if (zone === "pool" && over) add(id);
    if (zone === "deck" && !over) remove(id);
  };
  const narrow = (only: Pane): string | false => pane !== only && "max-md:hidden short:hidden";
  const showPane = (next: Pane): void => {
    setPane(next);
    // The panes share the page's scroll, and each should open at its top.
    if (frame.current && frame.current.getBoundingClientRect().top < 0) frame.current.scrollIntoView();
  };

  return (
    <DragArea
      onDragStart={({ active }) => setDragged(parseTileId<Id>(active.id).id)}
      onDragEnd={drop}
      onDragCancel={() => setDragged(null)}
    >
      <div
        ref={frame}
        className="grid grid-cols-1 items-start gap-3 pb-14 [--deck-width:20rem] md:not-short:grid-cols-[minmax(0,1fr)_var(--deck-width)] md:not-short:grid-rows-[auto_1fr] md:not-short:pb-0 xl:[--deck-width:22.5rem]"
      >
        <CardPool
          game={deck.game}
          parts={parts}
          onAdd={add}
          onRemove={remove}
          className={clsx(narrow("Cards"))}
        />
        <DeckPanel
          deck={deck}
          parts={parts}
          onAdd={add}
          onRemove={remove}
          className={clsx("md:not-short:row-span-2", narrow("Deck"))}
        />
        <section aria-labelledby="deck-stats" className={clsx("@container", narrow("Stats"))}>
          <div className="mb-2 flex flex-wrap items-center gap-2 max-sm:*:flex-auto">
            <h2 id="deck-stats" className="mr-auto font-display text-lg font-semibold max-sm:sr-only">
              Deck stats
            </h2>
            <Trials deck={deck} parts={parts} />
          </div>
          <div className="grid gap-3 @lg:grid-cols-2 @3xl:grid-cols-4">{parts.stats}</div>
        </section>
      </div>
      <PaneBar pane={pane} onPane={showPane} deck={deck} />
      <DragOverlay dropAnimation={null} className="pointer-events-none grid place-content-center">
        {dragged && <div className="w-24 rotate-3 drop-shadow-2xl">{look.card(dragged)}</div>}
      </DragOverlay>
      <p role="status" className="sr-only">
        {announcement}
      </p>
    </DragArea>
  );
}
