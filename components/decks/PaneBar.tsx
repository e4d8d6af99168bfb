import { useDroppable } from "@dnd-kit/core";
import clsx from "clsx";
import { CircleCheck } from "lucide-react";
import type { ReactElement } from "react";
import { Choice } from "@/components/ui/Choice";
import { problemsOf, type Deck } from "@/lib/decks/deck";
import { HistoryButtons } from "./DeckActions";

export type Pane = "Cards" | "Deck" | "Stats";

interface PaneBarProps {
  deck: Deck;
  pane: Pane;
  onPane: (pane: Pane) => void;
}

/** On a phone: switches between the builder's parts, and takes a dragged card for the deck. */
export function PaneBar({ deck, pane, onPane }: PaneBarProps): ReactElement {
  const { setNodeRef, isOver } = useDroppable({ id: "pane-bar" });
  const size = deck.cards.length;
  const deckLabel = (
    <>
      Deck
      <span
        key={size}
        className="pointer-events-none animate-pop rounded-full bg-white/12 px-1.5 text-xs text-ink"
      >
        {size}
      </span>
      {problemsOf(deck).length === 0 && (
        <CircleCheck role="img" aria-label="legal" className="size-4 text-good" />
      )}
    </>
  );
  return (
    <div
      ref={setNodeRef}
      className={clsx(
        "fixed inset-x-0 bottom-0 z-20 flex items-center gap-1 border-t bg-void p-2 md:not-short:hidden short:py-1",
        isOver ? "border-accent" : "border-line",
      )}
    >
      <Choice<Pane>
        label="Show"
        hideLabel
        className="flex-1"
        value={pane}
        onChange={onPane}
        options={[
          { value: "Cards", label: "Cards" },
          { value: "Deck", label: deckLabel },
          { value: "Stats", label: "Stats" },
        ]}
      />
      <HistoryButtons />
    </div>
  );
}
