import clsx from "clsx";
import { use, useEffect, useState, type CSSProperties, type ReactElement } from "react";
import { Logo } from "@/components/shell/Logo";
import type { Seat } from "@/lib/engine/core/contract";
import { range } from "@/lib/engine/core/list";
import type { HeldCard } from "@/lib/stores/combat/held-cards";
import { CardDetail } from "./card/CardDetail";
import { DraggingContext } from "./hud/CardDrag";
import { LookContext, useDuel, usePlan, useShip } from "./hud/duel-context";
import styles from "./hud/hand.module.css";
import { HandCard } from "./hud/HandCard";
import { useCardRow } from "./hud/use-card-row";

/** The viewer's cards in a fan. `onZoom` hears whether one of them is enlarged. */
export function CardHand({ onZoom }: { onZoom?: (zoomed: boolean) => void }): ReactElement {
  const held = usePlan((plan) => plan.held);
  const queue = usePlan((plan) => plan.queue);
  const dealt = useDuel(({ cue }) => cue?.event.type !== "coin-flip");
  const dragging = use(DraggingContext);
  const [pointedAt, setPointedAt] = useState<HeldCard | null>(null);
  const { rowRef, onKeyDown, passFocus } = useCardRow();

  const cards = dealt ? held.filter((card) => !queue.includes(card)) : [];
  const offsetOf = (card: HeldCard): number => cards.indexOf(card) - (cards.length - 1) / 2;
  if (pointedAt && !cards.includes(pointedAt)) setPointedAt(null);
  const zoomed = dragging ? null : pointedAt;
  const isZoomed = zoomed !== null;
  const onLook = use(LookContext);
  useEffect(() => {
    if (isZoomed) onLook?.("card");
  }, [isZoomed, onLook]);
  useEffect(() => {
    onZoom?.(isZoomed);
    return () => onZoom?.(false);
  }, [isZoomed, onZoom]);

  return (
    <div className={styles.hand} style={{ "--count": cards.length } as CSSProperties}>
      <ol ref={rowRef} aria-label="Your hand" onKeyDown={onKeyDown}>
        {cards.map((card) => (
          <HandCard
            key={card.key}
            held={card}
            offset={offsetOf(card)}
            onLeave={passFocus}
            onZoom={(on) => setPointedAt((current) => (on ? card : current === card ? null : current))}
          />
        ))}
      </ol>
      {zoomed && <ZoomedCard key={zoomed.key} held={zoomed} offset={offsetOf(zoomed)} />}
    </div>
  );
}

function ZoomedCard({ held, offset }: { held: HeldCard; offset: number }): ReactElement {
  const tuning = useDuel(({ view }) => view.tuning);
  const { preview, jettison, damageIfQueued } = usePlan((plan) => plan);
  const damage = damageIfQueued(held);
  const note = jettison.includes(held)
    ? "Will be jettisoned when you end your turn."
    : (preview?.blocked[held.card] ?? (damage ? `Deals ${damage} damage if queued now.` : null));
  return (
    <div role="tooltip" className={styles.zoom} style={{ "--offset": offset } as CSSProperties}>
      <CardDetail card={held.card} tuning={tuning} note={note} className={styles.detail} />
    </div>
  );
}

/** The backs of a hand that the viewer may not see. Its size is also given in words, with the piles. */
export function HiddenHand({ seat, className }: { seat: Seat; className?: string }): ReactElement {
  const { handCount } = useShip(seat);
  return (
    <div aria-hidden className={clsx(styles.backs, className)}>
      {range(handCount).map((index) => (
        <span key={index} style={{ "--offset": index - (handCount - 1) / 2 } as CSSProperties}>
          <Logo className="w-3/5" />
        </span>
      ))}
    </div>
  );
}
