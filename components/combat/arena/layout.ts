import { middleOf, type Rect, within } from "@/components/space/rect";
import { otherSeat } from "@/lib/engine/combat/ship-state";
import type { Pair, ShipState } from "@/lib/engine/combat/types";
import type { Seat } from "@/lib/engine/core/contract";
import { at } from "@/lib/engine/core/list";

export const SIDES = ["near", "far"] as const;
export type Side = (typeof SIDES)[number];

/** The shape of the stage. */
export interface Frame {
  /** The parts that the HUD leaves free for each ship and its escorts. */
  berths: Record<Side, Rect>;
  aspect: number;
}

export function seatOf(side: Side, nearSeat: Seat): Seat {
  return side === "near" ? nearSeat : otherSeat(nearSeat);
}

/** When both fly one class, the far ship wears other colours. */
export function isRival(side: Side, ships: Pair<ShipState>): boolean {
  return side === "far" && ships[0].ship === ships[1].ship;
}

/** The margin is room to drift, recoil and be seen from another angle. */
const SHIP: Rect = { left: 0.06, top: 0.06, width: 0.88, height: 0.88 };

/** Both ships lie along the rising diagonal, which leaves the other two corners for escorts. */
const ESCORT_SLOTS: readonly Rect[] = [
  { left: 0.76, top: 0.68, width: 0.23, height: 0.3 },
  { left: 0.02, top: 0.02, width: 0.23, height: 0.3 },
  { left: 0.27, top: 0, width: 0.19, height: 0.24 },
];

const BOW_SHARE = 0.13;

export function shipRect(berth: Rect): Rect {
  return within(berth, SHIP);
}

export function escortRect(berth: Rect, slot: number): Rect {
  return within(berth, at(ESCORT_SLOTS, slot % ESCORT_SLOTS.length));
}

/** Where shots leave and meet a seat's ship: between its middle and the other ship. */
export function bowOf({ berths }: Frame, seat: Seat, nearSeat: Seat): { x: number; y: number } {
  const [own, other] = seat === nearSeat ? [berths.near, berths.far] : [berths.far, berths.near];
  const [from, to] = [middleOf(own), middleOf(other)];
  return { x: from.x + (to.x - from.x) * BOW_SHARE, y: from.y + (to.y - from.y) * BOW_SHARE };
}
