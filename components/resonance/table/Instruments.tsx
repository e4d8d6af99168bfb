import type { ReactElement } from "react";
import { CardFace } from "@/components/resonance/CardFace";
import { Tesseract } from "@/components/resonance/Tesseract";
import { at } from "@/lib/engine/core/list";
import { capitalised } from "@/lib/engine/core/words";
import { cardOf, SUIT_INFO, type CardId } from "@/lib/engine/resonance/cards";
import { narrator } from "@/lib/engine/resonance/log";
import { opponentsOf } from "@/lib/engine/resonance/table";
import { pickCard, putBack } from "@/lib/stores/resonance/draft";
import { useTable } from "./table-model";
import styles from "./table.module.css";

interface TesseractsProps {
  /** The active seat's formation. */
  cards: CardId[];
  /** In Dual Tesseract each player has their own. */
  onePerSeat: boolean;
}

export function Tesseracts({ cards, onePerSeat }: TesseractsProps): ReactElement {
  const { view, prompt, draft, players, near, attempt, change } = useTable();
  const { whose } = narrator(
    players.map(({ name }) => name),
    view.viewer,
  );
  const seats = onePerSeat ? [opponentsOf(view, near)[0] ?? 1 - near, near] : [near];
  const pick = (card: CardId): void => {
    if (prompt?.kind !== "main") return;
    if (draft.cards.includes(card)) change(putBack(draft, card, "cards"));
    else attempt(pickCard({ view, prompt, draft }, card));
  };

  return (
    <div className={styles.spaces} data-pair={onePerSeat}>
      {seats.map((seat) => {
        const { known, lastFormation } = at(view.seats, seat);
        const label = onePerSeat ? `${whose(seat)} tesseract` : "The tesseract";
        return (
          <div key={seat} className={styles.space}>
            <Tesseract
              compact
              label={label}
              selected={!onePerSeat || seat === view.active ? cards : lastFormation}
              available={known}
              scoring={view.options.scoring}
              onPick={seat === near ? pick : undefined}
              className="size-full"
            />
            {onePerSeat && <p aria-hidden>{whose(seat) === "Your" ? "Yours" : whose(seat)}</p>}
          </div>
        );
      })}
    </div>
  );
}

/** A card at full size, beside the table and out of the formation's way. */
export function Inspector({ card }: { card: CardId }): ReactElement {
  const { name, value, phase, suit, coordinate } = cardOf(card);
  return (
    <div aria-hidden data-inspector className={styles.inspector}>
      <CardFace card={card} decorative className="shadow-2xl" />
      <p className="mt-2 font-display font-semibold">{name}</p>
      <p className="text-xs text-muted">
        Value {value} · Phase {Math.round((phase * 180) / Math.PI)}° · {capitalised(SUIT_INFO[suit].axis)}{" "}
        {coordinate.toFixed(2).replace("-", "−")}
      </p>
    </div>
  );
}
