import clsx from "clsx";
import { ArrowLeftRight } from "lucide-react";
import type { CSSProperties, KeyboardEvent, ReactElement } from "react";
import { useFlyIn } from "@/components/game/use-travel";
import { Tip } from "@/components/ui/Tip";
import { cardOf } from "@/lib/engine/combat/cards";
import type { HeldCard } from "@/lib/stores/combat/held-cards";
import type { PlanState } from "@/lib/stores/combat/plan";
import { TOUCH, useMedia } from "@/lib/stores/media";
import { CardDetail } from "../card/CardDetail";
import { CardComponent } from "../CardComponent";
import { useCardDrag, useCardDrop } from "./CardDrag";
import { useDuel, useFoil, usePlan, useSpot } from "./duel-context";
import { Forecast } from "./Forecast";
import styles from "./queue.module.css";
import { useCardRow } from "./use-card-row";

function adviceFor({ preview, held, queue, jettisoning, remark }: PlanState, touch: boolean): string | null {
  if (!preview || remark) return remark;
  if (jettisoning) return "Choose cards to throw away, for free.";
  if (queue.length > 0) return null;
  if (held.some(({ card }) => !preview.blocked[card]))
    return touch ? "Tap cards to play them. Hold one to read it." : "Choose cards to play, or drag them up.";
  return held.length > 0
    ? "You can afford nothing. Jettison, or end your turn."
    : "No cards left. End your turn.";
}

/** The cards that will resolve when the turn ends, in order, and what they will do. */
export function QueueTray({ className }: { className?: string }): ReactElement {
  const queue = usePlan((plan) => plan.queue);
  const preview = usePlan((plan) => plan.preview);
  const touch = useMedia(TOUCH);
  const advice = usePlan((plan) => adviceFor(plan, touch));
  const urgent = usePlan(({ remark, jettisoning }) => remark !== null || jettisoning);
  const { rowRef, onKeyDown, passFocus } = useCardRow();
  return (
    <section aria-label="Your plan" data-queued={queue.length > 0} className={clsx(styles.plan, className)}>
      <p role="status" className={styles.advice} data-urgent={urgent}>
        {advice}
      </p>
      <div className={styles.tray} style={{ "--count": queue.length } as CSSProperties}>
        <ol ref={rowRef} aria-label="Queue" className={styles.queue} onKeyDown={onKeyDown}>
          {queue.map((held, place) => (
            <QueuedCard key={held.key} held={held} place={place} onLeave={passFocus} />
          ))}
        </ol>
        {preview && <Forecast preview={preview} />}
      </div>
    </section>
  );
}

interface QueuedCardProps {
  held: HeldCard;
  place: number;
  onLeave: (button: HTMLElement) => void;
}

const MOVES: Record<string, number> = { ArrowLeft: -1, ArrowRight: 1 };

function QueuedCard({ held, place, onLeave }: QueuedCardProps): ReactElement {
  const tuning = useDuel(({ view }) => view.tuning);
  const damage = usePlan(({ preview }) => preview?.cardDamage[place] ?? 0);
  const enqueue = usePlan((plan) => plan.enqueue);
  const takeBack = usePlan((plan) => plan.takeBack);
  const { setNodeRef: dragRef, listeners, isDragging } = useCardDrag(held);
  const { setNodeRef: dropRef, isOver } = useCardDrop(place);
  const travelRef = useFlyIn<HTMLDivElement>({ as: `held-${held.key}`, after: `held-${held.key}` });
  const foil = useFoil(held.card);
  const spot = useSpot("swap");
  const { name } = cardOf(held.card);

  const shift = (event: KeyboardEvent): void => {
    const move = MOVES[event.key];
    if (!move || !event.shiftKey) return;
    event.stopPropagation();
    enqueue(held, Math.max(0, place + move));
  };

  return (
    <li ref={dropRef} className={styles.place} data-over={isOver && !isDragging}>
      <div ref={travelRef} {...listeners}>
        <Tip bare content={!isDragging && <CardDetail card={held.card} tuning={tuning} />}>
          <button
            ref={dragRef}
            type="button"
            aria-label={`Take back ${name}${damage > 0 ? `, which deals ${damage}` : ""}`}
            data-state="queued"
            data-dragging={isDragging}
            className={styles.card}
            data-once
            onClick={({ currentTarget }) => {
              onLeave(currentTarget);
              takeBack(held);
            }}
            onKeyDown={shift}
          >
            <CardComponent card={held.card} foil={foil} tuning={tuning} />
            {damage > 0 && <span className={styles.damage}>−{damage}</span>}
          </button>
        </Tip>
      </div>
      {place > 0 && (
        <button
          type="button"
          aria-label={`Play ${name} earlier`}
          title="Swap the order"
          data-spot={spot}
          className={styles.swap}
          data-once
          onClick={({ currentTarget }) => {
            if (place === 1) onLeave(currentTarget);
            enqueue(held, place - 1);
          }}
        >
          <ArrowLeftRight aria-hidden />
        </button>
      )}
    </li>
  );
}
