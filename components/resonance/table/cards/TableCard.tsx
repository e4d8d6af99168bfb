import { useDraggable } from "@dnd-kit/core";
import clsx from "clsx";
import { Flame, Link2, Lock, Trash2, Undo2, type LucideIcon } from "lucide-react";
import { useState, type CSSProperties, type ReactElement } from "react";
import { useTravel } from "@/components/game/use-travel";
import { CardFace } from "@/components/resonance/CardFace";
import { useLongPress } from "@/components/ui/use-long-press";
import { cardOf } from "@/lib/engine/resonance/cards";
import { REVEAL_MS } from "@/lib/stores/resonance/presenter";
import type { RunningShow } from "../show/use-show";
import styles from "./cards.module.css";
import type { Kin } from "./kin";
import type { Mark, Placed } from "./placement";
import { poseOf, transformOf, type Boxes } from "./poses";

const MARKS: Record<Mark, { icon: LucideIcon; text: string; colour: string }> = {
  cost: { icon: Trash2, text: "Cost", colour: "var(--color-bad)" },
  discard: { icon: Trash2, text: "Discard", colour: "var(--color-bad)" },
  burn: { icon: Flame, text: "Burn", colour: "var(--color-warn)" },
  rewind: { icon: Undo2, text: "Keep", colour: "var(--color-good)" },
  lock: { icon: Lock, text: "Lock", colour: "var(--color-accent)" },
  locked: { icon: Lock, text: "Locked", colour: "var(--color-muted)" },
};
const DEAL_GAP_MS = 70;

interface TableCardProps {
  card: Placed;
  boxes: Boxes;
  baseWidth: number;
  /** A few characters on its top edge: what it would add, or its place in an order. */
  note: string | null;
  /** Forms a link with the card to its right. */
  linked: boolean;
  /** Pointed out by a lesson. */
  wanted: boolean;
  kin: Kin | null;
  /** The count, for a card of the formation that is being scored. */
  show: RunningShow | null;
  tabbable: boolean;
  onPress: () => void;
  onFocus: () => void;
  onInspect: (inspecting: boolean) => void;
}

export function TableCard(props: TableCardProps): ReactElement {
  const { card, boxes, baseWidth, note, linked, wanted, kin, show, tabbable, onPress, onFocus, onInspect } =
    props;
  const { face, spot, role, leaving } = card;
  const [arrival] = useState(card.arrival);
  const revealed = spot.anchor === "stage" && arrival?.from.startsWith("seat");
  const delayMs = (arrival?.order ?? 0) * (revealed && !role ? REVEAL_MS : DEAL_GAP_MS);
  const { node, setNodeRef, listeners, transform: drag } = useDraggable({ id: card.key, disabled: !role });
  const longPress = useLongPress(() => onInspect(true));

  const rest = poseOf(spot, boxes);
  const pose = drag ? { ...rest, x: rest.x + drag.x, y: rest.y + drag.y, angle: 0 } : rest;
  const transform = transformOf(pose, baseWidth);
  const origin = arrival && transformOf(poseOf({ ...spot, anchor: arrival.from }, boxes), baseWidth);
  useTravel(
    node,
    transform,
    () => (origin ? { transform: origin, delayMs, fade: true } : null),
    drag !== null,
  );

  const mark = card.mark && MARKS[card.mark];
  const crowded = card.mark === "burn" && spot.anchor === "hand";
  const name = face === "back" ? "Face-down card" : cardOf(face).name;
  const style = {
    transform,
    zIndex: drag ? 60 : spot.index + (spot.anchor === "hand" ? 20 : 0),
    "--index": spot.index,
    "--delay": `${delayMs}ms`,
    "--glow": mark?.colour ?? (face === "back" ? undefined : `var(--color-${cardOf(face).suit})`),
  } as CSSProperties;

  return (
    <button
      ref={setNodeRef}
      type="button"
      inert={leaving || face === "back"}
      tabIndex={tabbable ? 0 : -1}
      aria-label={[name, mark?.text, note, ...(kin?.words ?? [])].filter(Boolean).join(", ")}
      aria-pressed={role ? role !== "pick" : undefined}
      aria-disabled={!role}
      data-card={face}
      data-zone={spot.anchor}
      data-rings={kin?.rings ?? undefined}
      data-links={kin?.links || undefined}
      data-firing={show?.beat?.places.includes(spot.index) || undefined}
      data-mark={card.mark ?? undefined}
      className={clsx(styles.card, leaving && styles.leaving, wanted && styles.wanted)}
      style={style}
      {...longPress}
      onPointerDown={(event) => {
        longPress.onPointerDown?.(event);
        listeners?.onPointerDown?.(event);
      }}
      onPointerEnter={({ pointerType }) => pointerType === "mouse" && onInspect(true)}
      onPointerLeave={() => onInspect(false)}
      onFocus={({ currentTarget }) => {
        onFocus();
        if (currentTarget.matches(":focus-visible")) onInspect(true);
      }}
      onBlur={() => onInspect(false)}
      data-once
      onClick={onPress}
    >
      <span className={styles.lift}>
        <span className={clsx(styles.turn, arrival && face !== "back" && !leaving && styles.turning)}>
          <CardFace card={face} decorative />
          {arrival && <CardFace card="back" decorative className={styles.back} />}
        </span>
        {mark ? (
          <span className={clsx(styles.tag, styles.mark)}>
            <mark.icon aria-hidden />
            {!crowded && mark.text}
          </span>
        ) : (
          note && <span className={styles.tag}>{note}</span>
        )}
        {linked && <Link2 aria-hidden className={styles.link} />}
        {kin?.rings ? <span className={styles.rings} /> : null}
        {kin?.links && <Link2 aria-hidden className={styles.linkable} />}
        {show && <Gains show={show} place={spot.index} />}
      </span>
    </button>
  );
}

/** A flash whenever the card fires, and what that earned, shown on the middle one of the cards that fire together. */
function Gains({ show: { counted, beat }, place }: { show: RunningShow; place: number }): ReactElement {
  const index = counted.findLastIndex(({ places }) => places[places.length >> 1] === place);
  const latest = counted[index];
  return (
    <>
      {beat?.places.includes(place) && <span key={`flash-${counted.length}`} className={styles.flash} />}
      {latest && (
        <span
          key={index}
          aria-hidden
          data-kind={latest.kind}
          data-past={latest !== beat}
          data-between={latest.places.length % 2 === 0}
          className={styles.gain}
        >
          {latest.gain}
        </span>
      )}
    </>
  );
}
