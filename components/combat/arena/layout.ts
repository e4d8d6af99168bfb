import type { CSSProperties } from "react";
import type { Rect } from "@/components/space/framing";
import { otherSeat } from "@/lib/engine/combat/ship-state";
import type { Seat } from "@/lib/engine/core/contract";
import { at } from "@/lib/engine/core/list";
import type { Source } from "@/lib/visuals/plan";

export const SIDES = ["near", "far"] as const;
export type Side = (typeof SIDES)[number];

/** Where the ships may go on the screen. */
export interface ArenaLayout {
  /** The parts that the HUD leaves free for each ship and its escorts. */
  areas: Record<Side, Rect>;
  aspect: number;
  /** The far ship is a boss, and takes more room. */
  looming?: boolean;
}

/** `part` is given in shares of `whole`. */
function within(whole: Rect, part: Rect): Rect {
  return {
    left: whole.left + part.left * whole.width,
    top: whole.top + part.top * whole.height,
    width: part.width * whole.width,
    height: part.height * whole.height,
  };
}

export function middleOf({ left, top, width, height }: Rect): { x: number; y: number } {
  return { x: left + width / 2, y: top + height / 2 };
}

export function seatOf(side: Side, nearSeat: Seat): Seat {
  return side === "near" ? nearSeat : otherSeat(nearSeat);
}

export function sideOf(seat: Seat, nearSeat: Seat): Side {
  return seat === nearSeat ? "near" : "far";
}

/** Each ship keeps to the end of its area away from the other, so that shots have a way to fly. */
const SHIPS: Record<Side, Rect> = {
  near: { left: 0.02, top: 0.14, width: 0.82, height: 0.82 },
  far: { left: 0.2, top: 0.08, width: 0.76, height: 0.74 },
};

/** A boss fills its area, and a little more. */
const BOSS: Rect = { left: -0.12, top: -0.04, width: 1.1, height: 1.34 };

/** Both ships lie along the rising diagonal, which leaves the other two corners for escorts. */
const ESCORT_SLOTS: Record<Side, readonly Rect[]> = {
  near: [
    { left: 0.74, top: 0.58, width: 0.26, height: 0.4 },
    { left: 0, top: 0, width: 0.26, height: 0.38 },
    { left: 0.3, top: 0, width: 0.22, height: 0.28 },
  ],
  far: [
    { left: 0.7, top: 0.64, width: 0.3, height: 0.36 },
    { left: 0.02, top: 0, width: 0.28, height: 0.36 },
    { left: 0.36, top: 0.72, width: 0.26, height: 0.28 },
  ],
};

/** Mounted hardware lines the flank that has fewer escorts, half over the hull. */
const MOUNT_SLOTS: Record<Side, readonly Rect[]> = {
  near: [
    { left: 0.45, top: 0.72, width: 0.15, height: 0.28 },
    { left: 0.6, top: 0.56, width: 0.15, height: 0.28 },
    { left: 0.29, top: 0.72, width: 0.15, height: 0.28 },
  ],
  far: [
    { left: 0.47, top: 0.02, width: 0.15, height: 0.26 },
    { left: 0.31, top: 0.12, width: 0.15, height: 0.26 },
    { left: 0.83, top: 0.38, width: 0.15, height: 0.26 },
  ],
};

const BOW_SHARE = 0.13;

export function shipRect({ areas, looming }: ArenaLayout, side: Side): Rect {
  return within(areas[side], looming && side === "far" ? BOSS : SHIPS[side]);
}

export function escortRect({ areas }: ArenaLayout, side: Side, slot: number): Rect {
  const slots = ESCORT_SLOTS[side];
  return within(areas[side], at(slots, slot % slots.length));
}

export function mountRect({ areas }: ArenaLayout, side: Side, slot: number): Rect {
  const slots = MOUNT_SLOTS[side];
  return within(areas[side], at(slots, slot % slots.length));
}

/** Where an escort or system is, or null if the source is the ship itself. */
export function sourceRect(layout: ArenaLayout, side: Side, { escort, system }: Source): Rect | null {
  if (escort) return escortRect(layout, side, escort.slot);
  return system && mountRect(layout, side, system.slot);
}

/** Where shots leave and meet a seat's ship: between its middle and the other ship. */
export function bowOf(layout: ArenaLayout, seat: Seat, nearSeat: Seat): { x: number; y: number } {
  const from = middleOf(shipRect(layout, sideOf(seat, nearSeat)));
  const to = middleOf(shipRect(layout, sideOf(otherSeat(seat), nearSeat)));
  return { x: from.x + (to.x - from.x) * BOW_SHARE, y: from.y + (to.y - from.y) * BOW_SHARE };
}

export function percent(share: number): string {
  return `${share * 100}%`;
}

export function boxStyle({ left, top, width, height }: Rect): CSSProperties {
  return { left: percent(left), top: percent(top), width: percent(width), height: percent(height) };
}

/** Inline styles that include custom properties. */
export function styled(style: CSSProperties & Record<`--${string}`, string | number>): CSSProperties {
  return style;
}
