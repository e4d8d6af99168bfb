import { MathUtils, Vector2 } from "three";
import type { PlateShape } from "../pictures";

/** The tangent of half the angle that each baked picture of the sky spans, across and up. */
export const PLATE_REACH: Record<PlateShape, Vector2> = {
  wide: new Vector2(0.64, 0.36),
  tall: new Vector2(0.27, 0.48),
};

/** How much more a plate holds than the camera sees at rest, which leaves it room to turn. */
const SPARE = 1.2;

export function fovOf(reachUp: number): number {
  return MathUtils.radToDeg(2 * Math.atan(reachUp));
}

/** The widest vertical field of view, in degrees, that stays well inside a plate. */
export function fovInside(shape: PlateShape, aspect: number): number {
  const { x, y } = PLATE_REACH[shape];
  return fovOf(Math.min(y, x / aspect) / SPARE);
}
