import { Trash } from "lucide-react";
import type { CSSProperties, KeyboardEvent, ReactElement } from "react";
import { useFlyIn } from "@/components/game/use-travel";
import { useLongPress } from "@/components/ui/use-long-press";
import type { HeldCard } from "@/lib/stores/combat/held-cards";
import { CardComponent, cardLabel } from "../CardComponent";
import { useCardDrag } from "./CardDrag";
import { useDuel, useFoil, usePlan, useSpot } from "./duel-context";
import styles from "./hand.module.css";

interface HandCardProps {
  held: HeldCard;
  /** Its distance from the middle of the fan, in cards. */
  offset: number;
  onZoom: (zoomed: boolean) => void;
  /** Called just before a choice that may take the card out of the hand. */
  onLeave: (button: HTMLElement) => void;
}

export function HandCard({ held, offset, onZoom, onLeave }: HandCardProps): ReactElement {
  const tuning = useDuel(({ view }) => view.tuning);
  const viewer = useDuel(({ view }) => view.viewer);
  const foil = useFoil(held.card);
  const open = usePlan(({ preview }) => preview !== null);
  const marked = usePlan(({ jettison }) => jettison.includes(held));
  const obstacle = usePlan(({ preview, jettisoning }) =>
    jettisoning ? undefined : preview?.blocked[held.card],
  );
  const choose = usePlan((plan) => plan.choose);
  const toggleMark = usePlan((plan) => (marked ? plan.takeBack : plan.markJettison));
  const { setNodeRef, listeners, isDragging } = useCardDrag(held);
  const name = `held-${held.key}`;
  const travelRef = useFlyIn<HTMLDivElement>({ as: name, after: name, from: `deck-${viewer}` });
  const longPress = useLongPress(() => onZoom(true));

  const onKeyDown = ({ key }: KeyboardEvent): void => {
    if (key === "Delete" || key === "Backspace") toggleMark(held);
    if (key === "Escape") onZoom(false);
  };
  const remark = marked ? "Will be jettisoned." : obstacle;

  return (
    <li
      className={styles.slot}
      style={{ "--offset": offset } as CSSProperties}
      onPointerEnter={({ pointerType }) => pointerType === "mouse" && onZoom(true)}
      onPointerLeave={() => onZoom(false)}
      {...longPress}
    >
      <div ref={travelRef}>
        <button
          ref={setNodeRef}
          type="button"
          aria-label={`${cardLabel(held.card, tuning)}${remark ? ` ${remark}` : ""}`}
          aria-disabled={!open || (obstacle !== undefined && !marked)}
          data-state={marked ? "marked" : open && !obstacle ? "ready" : "idle"}
          data-dragging={isDragging}
          data-spot={useSpot(held.card)}
          className={styles.card}
          {...listeners}
          data-once
          onClick={({ currentTarget }) => {
            onLeave(currentTarget);
            choose(held);
          }}
          onKeyDown={onKeyDown}
          onFocus={({ currentTarget }) => currentTarget.matches(":focus-visible") && onZoom(true)}
          onBlur={() => onZoom(false)}
        >
          <CardComponent
            card={held.card}
            foil={foil}
            tuning={tuning}
            look={remark ? "greyed" : "normal"}
            className={styles.face}
          />
          {marked && (
            <span aria-hidden className={styles.mark}>
              <Trash />
              Jettison
            </span>
          )}
        </button>
      </div>
    </li>
  );
}
