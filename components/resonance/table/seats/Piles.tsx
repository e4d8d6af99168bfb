import { Eye } from "lucide-react";
import { memo, useState, type ReactElement } from "react";
import { CardFace, cardName } from "@/components/resonance/CardFace";
import { Dialog } from "@/components/ui/Dialog";
import { without } from "@/lib/engine/core/list";
import { counted } from "@/lib/engine/core/words";
import type { CardId } from "@/lib/engine/resonance/cards";
import { pileIndex, pileOf } from "@/lib/engine/resonance/table";
import { useTable, type TableModel } from "../table-model";
import styles from "../table.module.css";
import { CardRow } from "./SeatDetails";

/** The near seat's deck and discard pile, which in Shared Deck are everyone's. */
export const Piles = memo(function Piles({
  view,
  cue,
  near,
}: Pick<TableModel, "view" | "cue" | "near">): ReactElement {
  const [open, setOpen] = useState<"deck" | "discard" | null>(null);
  const { deckSize, discard } = pileOf(view, near);
  const event = cue?.event;
  const landing =
    event?.type === "cards-discarded" && pileIndex(view, event.seat) === pileIndex(view, near)
      ? event.cards.length
      : 0;

  return (
    <div className={styles.piles}>
      <Pile
        anchor="deck"
        name="Deck"
        size={deckSize}
        top={deckSize > 0 ? (view.knownTop[0] ?? "back") : undefined}
        onOpen={() => setOpen("deck")}
      />
      <Pile
        anchor="discard"
        name="Discard"
        size={discard.length}
        top={discard.at(-1 - landing)}
        onOpen={() => setOpen("discard")}
      />
      {open && <PileDetails pile={open} onClose={() => setOpen(null)} />}
    </div>
  );
});

interface PileProps {
  anchor: "deck" | "discard";
  name: string;
  size: number;
  top: CardId | "back" | undefined;
  onOpen: () => void;
}

function Pile({ anchor, name, size, top, onOpen }: PileProps): ReactElement {
  const topName = top && top !== "back" ? `, ${cardName(top)} on top` : "";
  return (
    <button
      type="button"
      aria-label={`${name}, ${counted(size, "card")}${topName}`}
      className={styles.pile}
      onClick={onOpen}
    >
      <span data-anchor={anchor} data-stacked={size > 1 && top !== undefined} className={styles.stack}>
        {top && <CardFace card={top} decorative />}
        {anchor === "deck" && topName && <Eye aria-hidden className={styles.foreseen} />}
      </span>
      <span className={styles.pileName}>
        {name} <b className="text-ink">{size}</b>
      </span>
    </button>
  );
}

/** What the viewer knows of the near seat's deck or discard pile. */
function PileDetails({ pile, onClose }: { pile: "deck" | "discard"; onClose: () => void }): ReactElement {
  const { view, near } = useTable();
  const { deckSize, discard } = pileOf(view, near);
  if (pile === "discard")
    return (
      <Dialog title={`Discard pile: ${counted(discard.length, "card")}`} onClose={onClose}>
        <CardRow
          title="Newest first"
          cards={discard.toReversed()}
          empty="Played cards come here at the end of a turn."
        />
      </Dialog>
    );

  const shared = view.format === "shared";
  const accountedFor = view.seats.flatMap((seat, index) => (shared || index === near ? seat.known : []));
  const inPlay = shared || view.active === near ? view.formation : [];
  const unseen = without(view.deckList, [...accountedFor, ...inPlay, ...discard, ...view.knownTop]);
  return (
    <Dialog title={`${shared ? "Shared deck" : "Deck"}: ${counted(deckSize, "card")}`} onClose={onClose}>
      <CardRow title="On top, next card first" cards={view.knownTop} />
      <CardRow
        title={shared ? "In the deck or an opponent's hand" : "Still to come, in no order"}
        cards={unseen}
        empty={
          deckSize === 0
            ? "The next draw shuffles the discard pile into a new deck."
            : "Nothing else is known."
        }
      />
    </Dialog>
  );
}
