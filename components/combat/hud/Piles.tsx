import { useState, type ReactElement } from "react";
import { useFlyIn } from "@/components/game/use-travel";
import { cardPicture } from "@/components/space/pictures";
import { Dialog } from "@/components/ui/Dialog";
import { CARD_IDS, type CardId } from "@/lib/engine/combat/cards";
import { ofSeat } from "@/lib/engine/combat/ship-state";
import type { Tuning } from "@/lib/engine/combat/tuning";
import type { CombatView } from "@/lib/engine/combat/types";
import { baseOf } from "@/lib/engine/combat/variants";
import type { Seat } from "@/lib/engine/core/contract";
import { without } from "@/lib/engine/core/list";
import { counted } from "@/lib/engine/core/words";
import { CardComponent } from "../CardComponent";
import { useDuel, useShip } from "./duel-context";
import styles from "./ship.module.css";

/** What the viewer has yet to draw, in an order that says nothing about the deck's. */
function undrawn({ decklist, hand, ships }: CombatView, seat: Seat): CardId[] {
  const { queue, discard } = ofSeat(ships, seat);
  return without(decklist, [...hand, ...queue, ...discard]).sort(
    (a, b) => CARD_IDS.indexOf(baseOf(a)) - CARD_IDS.indexOf(baseOf(b)),
  );
}

/** The sizes of a side's hand, deck and discard pile. Those that the viewer may know can be opened. */
export function Piles({ seat, owner }: { seat: Seat; owner: string }): ReactElement {
  const { ship, handCount, deckCount, discard } = useShip(seat);
  const mine = useDuel(({ view }) => view.viewer === seat);
  const handSize = useDuel(({ view }) => view.tuning.ships[ship].handSize);
  const [open, setOpen] = useState<"deck" | "discard pile" | null>(null);
  const top = discard.at(-1);
  const deck = (
    <>
      <span className={styles.back} data-place={`deck-${seat}`} />
      <span className={styles.pileName}>Deck</span> <b>{deckCount}</b>
    </>
  );
  return (
    <div className={styles.piles}>
      <span className={styles.pile}>
        <span className={styles.fan} data-place={`hand-${seat}`} />
        <span className={styles.pileName}>Hand</span>{" "}
        <b>
          {handCount}/{handSize}
        </b>
      </span>
      {mine ? (
        <button
          type="button"
          aria-label={`${owner} deck: ${counted(deckCount, "card")}`}
          className={styles.pile}
          onClick={() => setOpen("deck")}
        >
          {deck}
        </button>
      ) : (
        <span className={styles.pile}>{deck}</span>
      )}
      <button
        type="button"
        aria-label={`${owner} discard pile: ${counted(discard.length, "card")}`}
        className={styles.pile}
        onClick={() => setOpen("discard pile")}
      >
        {top ? <TopCard key={discard.length} card={top} /> : <span className={styles.slot} />}
        <span className={styles.pileName}>Discard</span> <b>{discard.length}</b>
      </button>
      {open && <OpenPile seat={seat} owner={owner} pile={open} onClose={() => setOpen(null)} />}
    </div>
  );
}

function TopCard({ card }: { card: CardId }): ReactElement {
  const ref = useFlyIn<HTMLImageElement>({ after: "resolving" });
  return <img ref={ref} src={cardPicture(card)} alt="" className={styles.topCard} />;
}

interface OpenPileProps {
  seat: Seat;
  owner: string;
  pile: "deck" | "discard pile";
  onClose: () => void;
}

function OpenPile({ seat, owner, pile, onClose }: OpenPileProps): ReactElement {
  const view = useDuel((state) => state.view);
  const contents =
    pile === "deck"
      ? { cards: undrawn(view, seat), caption: "By set and rarity, not in the order you will draw them." }
      : {
          cards: ofSeat(view.ships, seat).discard.toReversed(),
          caption: "Newest first. It is shuffled into a new deck when the deck runs out.",
        };
  return <PileDialog title={`${owner} ${pile}`} tuning={view.tuning} onClose={onClose} {...contents} />;
}

interface PileDialogProps {
  title: string;
  caption: string;
  cards: readonly CardId[];
  tuning: Tuning;
  onClose: () => void;
}

function PileDialog({ title, caption, cards, tuning, onClose }: PileDialogProps): ReactElement {
  return (
    <Dialog title={title} size={cards.length > 3 ? "lg" : "md"} onClose={onClose}>
      <p className="-mt-3 text-sm text-muted short:mt-0">
        {cards.length > 0 ? caption : "There are no cards here."}
      </p>
      <ul
        tabIndex={0}
        aria-label={title}
        className="mt-3 grid grid-cols-[repeat(auto-fill,minmax(8.5rem,1fr))] gap-3 empty:hidden"
      >
        {cards.map((card, index) => (
          <li key={index}>
            <CardComponent card={card} tuning={tuning} />
          </li>
        ))}
      </ul>
    </Dialog>
  );
}
