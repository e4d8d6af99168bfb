import clsx from "clsx";
import { useDeferredValue, useMemo, useState, type ReactElement, type ReactNode } from "react";
import { CardFace } from "@/components/resonance/CardFace";
import { phaseDegrees } from "@/components/resonance/PhaseMark";
import { Tesseract } from "@/components/resonance/Tesseract";
import type { Seat } from "@/lib/engine/core/contract";
import { at } from "@/lib/engine/core/list";
import { capitalised } from "@/lib/engine/core/words";
import { cardOf, isCardId, SUIT_INFO, type CardId } from "@/lib/engine/resonance/cards";
import { otherSeat } from "@/lib/engine/resonance/dual/match";
import { narrator } from "@/lib/engine/resonance/log";
import { pickCard, putBack } from "@/lib/stores/resonance/draft";
import { useReducedMotion } from "@/lib/stores/settings";
import { factionStyle } from "../Emblem";
import { useTable } from "./table-model";
import styles from "./table.module.css";

interface TesseractsProps {
  /** The active seat's formation. */
  cards: CardId[];
  /** In Dual Tesseract each player has their own. */
  onePerSeat: boolean;
}

/** An engraved card lies where the plain one does. */
function usePlaces(cards: readonly CardId[]): CardId[] {
  const places = cards.map((card) => cardOf(card).id).join();
  // The same cards come in a new list with every render.
  return useMemo(() => places.split(",").filter(isCardId), [places]);
}

/** With one to a seat, the one in view follows the turn until the player looks at the other. */
export function Tesseracts({ cards, onePerSeat }: TesseractsProps): ReactElement {
  const { view, prompt, cue, draft, players, near, attempt, change } = useTable();
  const [look, setLook] = useState<{ turn: number; seat: Seat } | null>(null);
  const { whose } = narrator(
    players.map(({ name }) => name),
    view.viewer,
  );
  const owner = !onePerSeat ? near : look?.turn === view.turn ? look.seat : view.active;
  const { known, lastFormation } = at(view.seats, owner);
  const reduced = useReducedMotion();
  const flourish =
    cue?.event.type === "formation-scored" && !reduced
      ? { key: cue.key, durationMs: cue.leadMs + cue.holdMs }
      : null;
  // The canvas is slow to paint, so it follows the cards and their score.
  const selected = useDeferredValue(usePlaces(!onePerSeat || owner === view.active ? cards : lastFormation));
  const available = usePlaces(known);
  const pick = (place: CardId): void => {
    if (prompt?.kind !== "main") return;
    const isThere = (card: CardId): boolean => cardOf(card).id === place;
    const picked = draft.cards.find(isThere);
    if (picked) change(putBack(draft, picked, "cards"));
    else attempt(pickCard({ view, prompt, draft }, known.find(isThere) ?? place));
  };

  return (
    <div className={styles.spaces}>
      {onePerSeat && (
        <div className={styles.owners}>
          {[near, otherSeat(near)].map((seat) => (
            <button
              key={seat}
              type="button"
              aria-label={`${whose(seat)} tesseract`}
              aria-pressed={seat === owner}
              style={factionStyle(at(view.seats, seat).faction)}
              onClick={() => setLook({ turn: view.turn, seat })}
            >
              {whose(seat) === "Your" ? "Yours" : whose(seat)}
            </button>
          ))}
        </div>
      )}
      <Tesseract
        compact
        label={onePerSeat ? `${whose(owner)} tesseract` : "The tesseract"}
        selected={selected}
        available={available}
        scoring={view.options.scoring}
        flourish={flourish}
        onPick={owner === near ? pick : undefined}
        className="min-h-0 flex-1"
      />
    </div>
  );
}

/** A card at full size, beside the table and out of the formation's way. */
export function Inspector({ card, children }: { card: CardId; children?: ReactNode }): ReactElement {
  const { name, value, suit, coordinate } = cardOf(card);
  return (
    <div aria-hidden data-inspector className={clsx("panel", styles.inspector)}>
      <CardFace card={card} decorative className="shadow-2xl" />
      <p className="mt-2 font-display font-semibold">{name}</p>
      {children}
      <p className="text-xs text-muted">
        Value {value} · Phase {phaseDegrees(card)}° · {capitalised(SUIT_INFO[suit].axis)}{" "}
        {coordinate.toFixed(2).replace("-", "−")}
      </p>
    </div>
  );
}
