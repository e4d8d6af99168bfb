import { useEffect, useState, type RefObject } from "react";
import type { Seat } from "@/lib/engine/core/contract";
import { MAX_FORMATION } from "@/lib/engine/resonance/scoring";
import type { Anchor, Spot } from "./placement";

/** In pixels from the table's top left corner. */
export interface Box {
  x: number;
  y: number;
  width: number;
  height: number;
}
export type Boxes = Partial<Record<Anchor, Box>>;

/** The middle of a card, how wide it is, and its tilt in degrees. */
export interface Pose {
  x: number;
  y: number;
  width: number;
  angle: number;
}

const CARD_RATIO = 5 / 7;
const NOWHERE: Box = { x: 0, y: 0, width: 0, height: 0 };
const STAGE_STEP = 1.1;
/** The share of the hand's height that a card takes; the rest is room to curve and to lift. */
const HAND_FILL = 0.82;
const HAND_STEP = 0.8;
const FAN_DEGREES = 7;

/** On a narrow stage, up to this many cards are shown at their largest, and more shrink to fit. */
const ROOMY_COUNT = 3;

export function cardWidths(
  { hand = NOWHERE, stage = NOWHERE }: Boxes,
  staged = ROOMY_COUNT,
): { hand: number; stage: number } {
  const places = Math.min(MAX_FORMATION, Math.max(ROOMY_COUNT, staged));
  return {
    hand: Math.min(hand.height * HAND_FILL * CARD_RATIO, hand.width / 3.6),
    stage: Math.min(stage.height * 0.9 * CARD_RATIO, stage.width / (places * STAGE_STEP)),
  };
}

export function poseOf({ anchor, index, count }: Spot, boxes: Boxes): Pose {
  const box = boxes[anchor] ?? NOWHERE;
  const middle = { x: box.x + box.width / 2, y: box.y + box.height / 2 };
  if (anchor !== "hand" && anchor !== "stage") return { ...middle, width: box.height * CARD_RATIO, angle: 0 };

  const width = cardWidths(boxes, count)[anchor];
  const offset = index - (count - 1) / 2;
  const spread = (step: number, room: number): number =>
    middle.x + offset * Math.min(width * step, room / Math.max(1, count - 1));
  if (anchor === "stage") return { x: spread(STAGE_STEP, box.width - width), y: middle.y, width, angle: 0 };

  const lean = offset / Math.max(3, (count - 1) / 2);
  return {
    x: spread(HAND_STEP, box.width - width * 1.2),
    y: middle.y + width * (0.09 * lean ** 2 - 0.025),
    width,
    angle: lean * FAN_DEGREES,
  };
}

/** For a card laid out `baseWidth` wide and centred on the table's corner. */
export function transformOf({ x, y, width, angle }: Pose, baseWidth: number): string {
  return `translate(${x.toFixed(1)}px, ${y.toFixed(1)}px) rotate(${angle.toFixed(2)}deg) scale(${(width / baseWidth).toFixed(3)})`;
}

/** Where the style sheet has put each `data-anchor` element of the table that holds `layer`. */
export function useAnchors(layer: RefObject<HTMLElement | null>, near: Seat): Boxes | null {
  const [boxes, setBoxes] = useState<Boxes | null>(null);
  useEffect(() => {
    const table = layer.current?.closest("[data-table]");
    if (!table) return;
    const anchors = [...table.querySelectorAll<HTMLElement>("[data-anchor]")];
    const observer = new ResizeObserver(() => {
      const origin = table.getBoundingClientRect();
      const entries = anchors.map((anchor) => {
        const { x, y, width, height } = anchor.getBoundingClientRect();
        return [anchor.dataset.anchor, { x: x - origin.x, y: y - origin.y, width, height }];
      });
      setBoxes(Object.fromEntries(entries));
    });
    // An anchor also moves when a neighbour changes size.
    for (const element of [table, ...anchors, ...table.querySelectorAll("[data-column] > *")])
      observer.observe(element);
    return () => observer.disconnect();
    // The seats' anchors change places when another player takes the near one.
  }, [layer, near]);
  return boxes;
}
