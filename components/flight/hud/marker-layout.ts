import type { Spot } from "@/lib/flight/chase-camera";

export interface Placement {
  /** Pixels from the top left. */
  x: number;
  y: number;
  /** For what is out of sight: radians, clockwise from the right, in which it lies. */
  pointing: number | null;
}

/** The share of the screen inside which a marker stands on its contact, and the oval on which it points the way. */
const IN_SIGHT = 0.94;
const OVAL = { across: 0.44, up: 0.52, narrowAcross: 0.72 };
const LABEL = { width: 120, height: 46 };

export function placeMarker({ x, y }: Spot, width: number, height: number): Placement {
  const inSight = Math.abs(x) < IN_SIGHT && Math.abs(y) < IN_SIGHT;
  const across = width < height ? OVAL.narrowAcross : OVAL.across;
  const pull = inSight ? 1 : 1 / Math.hypot(x / across, y / OVAL.up);
  return {
    x: ((1 + x * pull) * width) / 2,
    y: ((1 - y * pull) * height) / 2,
    pointing: inSight ? null : Math.atan2(-y * height, x * width),
  };
}

/** Whether the labels of two markers would run into each other. */
export function collide(a: Placement, b: Placement): boolean {
  return Math.abs(a.x - b.x) < LABEL.width && Math.abs(a.y - b.y) < LABEL.height;
}
