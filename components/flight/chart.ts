import { create } from "zustand";
import type { Chase, Spot } from "@/lib/flight/chase-camera";
import { direction, dot, span, type Vector } from "@/lib/flight/vector";

/** Whether the view is the flat chart, which markers must know to find their places. */
export const useChartShown = create(() => ({ shown: false }));

/** How far down the screen the ship is, as a share of its height. */
export const CHART_CENTRE = 0.62;
const METRES_ACROSS_SHORT_SIDE = 1150;

type Size = Pick<DOMRectReadOnly, "width" | "height">;

export function pixelsPerMetre({ width, height }: Size): number {
  return Math.min(width, height) / METRES_ACROSS_SHORT_SIDE;
}

/** Where a point lies on a chart that has the ship's heading up, moved `lift` metres up the screen. */
export function chartSpot({ yaw }: Chase, ship: Vector, point: Vector, lift: number, size: Size): Spot {
  const way = span(ship, point);
  const scale = pixelsPerMetre(size) * 2;
  return {
    x: (dot(way, direction(yaw + Math.PI / 2)) * scale) / size.width,
    y: ((dot(way, direction(yaw)) + lift * 1.1 + 10) * scale) / size.height + 1 - CHART_CENTRE * 2,
  };
}
