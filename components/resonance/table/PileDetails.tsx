import type { ReactElement } from "react";
import { Dialog } from "@/components/ui/Dialog";
import { without } from "@/lib/engine/core/list";
import { counted } from "@/lib/engine/core/words";
import { pileOf } from "@/lib/engine/resonance/table";
import { CardRow } from "./CardRow";
import { useTable } from "./table-model";

/** What the viewer knows of the near seat's deck or discard pile. */
export function PileDetails({
  pile,
  onClose,
}: {
  pile: "deck" | "discard";
  onClose: () => void;
}): ReactElement {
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
