import clsx from "clsx";
import { Flame, Hourglass, Link2, Lock, Rotate3d, Trash2, Undo2, type LucideIcon } from "lucide-react";
import { useRef, useState, type CSSProperties, type ReactElement } from "react";
import { useTravel } from "@/components/game/use-travel";
import { CardFace, cardName } from "@/components/resonance/CardFace";
import { useLongPress } from "@/components/ui/use-long-press";
import { cardOf } from "@/lib/engine/resonance/cards";
import { REVEAL_MS } from "@/lib/stores/resonance/presenter";
import type { Beat } from "@/lib/stores/resonance/show";
import type { RunningShow } from "../show/use-show";
import styles from "./cards.module.css";
import type { History } from "./history";
import type { Kin } from "./kin";
import type { Mark, Placed } from "./placement";
import { poseOf, transformOf, type Boxes } from "./poses";
import { useDrag, type Offset } from "./use-drag";

const MARKS: Record<Mark, { icon: LucideIcon; text: string; colour: string }> = {
  cost: { icon: Trash2, text: "Cost", colour: "var(--color-bad)" },
  discard: { icon: Trash2, text: "Discard", colour: "var(--color-bad)" },
  burn: { icon: Flame, text: "Burn", colour: "var(--color-warn)" },
  rewind: { icon: Undo2, text: "Keep", colour: "var(--color-good)" },
  lock: { icon: Lock, text: "Lock", colour: "var(--color-accent)" },
  locked: { icon: Lock, text: "Locked", colour: "var(--color-muted)" },
  turn: { icon: Rotate3d, text: "Turn", colour: "var(--color-epic)" },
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
  history: History | null;
  /** The count, while a formation is being scored. */
  show: RunningShow | null;
  tabbable: boolean;
  onPress: () => void;
  onDrop: (offset: Offset) => void;
  onFocus: () => void;
  onInspect: (inspecting: boolean) => void;
}

export function TableCard(props: TableCardProps): ReactElement {
  const { card, boxes, baseWidth, note, linked, wanted, kin, history, show } = props;
  const { tabbable, onPress, onDrop, onFocus, onInspect } = props;
  const { face, spot, role, leaving } = card;
  const [arrival] = useState(card.arrival);
  const revealed = spot.anchor === "stage" && arrival?.from.startsWith("seat");
  const delayMs = (arrival?.order ?? 0) * (revealed && !role ? REVEAL_MS : DEAL_GAP_MS);
  const node = useRef<HTMLButtonElement>(null);
  const { offset: drag, start: startDrag, endsDrag } = useDrag(onDrop);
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
  const crowded = (card.mark === "burn" || card.mark === "turn") && spot.anchor === "hand";
  const style = {
    transform,
    zIndex: drag ? 60 : spot.index + (spot.anchor === "hand" ? 20 : 0),
    "--scale": pose.width / baseWidth,
    "--index": spot.index,
    "--delay": `${delayMs}ms`,
    "--glow": mark?.colour ?? (face === "back" ? undefined : `var(--color-${cardOf(face).suit})`),
  } as CSSProperties;

  return (
    <button
      ref={node}
      type="button"
      inert={leaving || face === "back"}
      tabIndex={tabbable ? 0 : -1}
      aria-label={[cardName(face), mark?.text, ...(history?.words ?? []), note, ...(kin?.words ?? [])]
        .filter(Boolean)
        .join(", ")}
      aria-pressed={role ? role !== "pick" : undefined}
      aria-disabled={!role}
      data-card={face}
      data-zone={spot.anchor}
      data-rings={kin?.rings ?? undefined}
      data-links={kin?.links || undefined}
      data-firing={(show?.beat && placesFor(show.beat, card).includes(spot.index)) || undefined}
      data-void={history?.voided || undefined}
      data-mark={card.mark ?? undefined}
      className={clsx(styles.card, leaving && styles.leaving, wanted && styles.wanted)}
      style={style}
      {...longPress}
      onPointerDown={(event) => {
        longPress.onPointerDown?.(event);
        if (role) startDrag(event);
      }}
      onPointerEnter={({ pointerType }) => pointerType === "mouse" && onInspect(true)}
      onPointerLeave={() => onInspect(false)}
      onFocus={({ currentTarget }) => {
        onFocus();
        if (currentTarget.matches(":focus-visible")) onInspect(true);
      }}
      onBlur={() => onInspect(false)}
      data-once
      onClick={() => endsDrag() || onPress()}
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
        {history?.voided && <span className={styles.void}>Void</span>}
        {history && (history.age > 0 || history.turned) && (
          <span className={styles.history}>
            {history.turned && <Rotate3d aria-hidden className="text-epic" />}
            {history.age > 0 && (
              <>
                <Hourglass aria-hidden />
                {history.age}
              </>
            )}
          </span>
        )}
        {linked && <Link2 aria-hidden className={styles.link} />}
        {kin?.rings ? <span className={styles.rings} /> : null}
        {kin?.links && <Link2 aria-hidden className={styles.linkable} />}
        {show && <Gains show={show} card={card} />}
      </span>
    </button>
  );
}

/** The places in this card's row that a beat fires. In the hand, only an engraving fires. */
function placesFor({ places, firing }: Beat, { spot, face }: Placed): number[] {
  if (spot.anchor === "stage") return places;
  const isSource = firing?.source.kind === "engraving" && firing.source.card === face;
  return isSource && places.length === 0 ? [spot.index] : [];
}

/** A flash whenever the card fires, and what that earned, shown on the middle one of the cards that fire together. */
function Gains({ show: { counted, beat }, card }: { show: RunningShow; card: Placed }): ReactElement {
  const place = card.spot.index;
  const index = counted.findLastIndex((one) => {
    const places = placesFor(one, card);
    return places[places.length >> 1] === place;
  });
  const latest = counted[index];
  return (
    <>
      {beat && placesFor(beat, card).includes(place) && (
        <span key={`flash-${counted.length}`} className={styles.flash} />
      )}
      {latest && (
        <span
          key={index}
          aria-hidden
          data-kind={latest.kind}
          data-past={latest !== beat}
          data-between={placesFor(latest, card).length % 2 === 0}
          className={styles.gain}
        >
          {latest.gain}
        </span>
      )}
    </>
  );
}
