import { MathUtils, type Vector3 } from "three";
import { vec } from "@/components/space/maths";
import type { ZoneId } from "@/lib/flight/sector";
import { direction } from "@/lib/flight/vector";

/** Degrees: clockwise from north, and above the horizon. */
type Bearing = readonly [yaw: number, pitch: number];

interface Heavens {
  sun: Bearing;
  planet: Bearing;
  planetDegrees: number;
  /** The band of gas runs through the sun and this. */
  lane: Bearing;
}

/** Composed for the view from each zone's berth. */
export const HEAVENS: Record<ZoneId, Heavens> = {
  haven: { sun: [-17, 13], planet: [40, -27], planetDegrees: 27, lane: [70, -2] },
  belt: { sun: [8, 12], planet: [62, -1], planetDegrees: 14, lane: [100, -10] },
  ember: { sun: [112, 10], planet: [58, -24], planetDegrees: 25, lane: [200, -14] },
  rift: { sun: [-20, 12], planet: [44, -10], planetDegrees: 15, lane: [70, 12] },
};

export function towards([yaw, pitch]: Bearing): Vector3 {
  return vec().copy(direction(MathUtils.degToRad(yaw), MathUtils.degToRad(pitch)));
}
