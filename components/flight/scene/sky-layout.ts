import { MathUtils, Quaternion, Euler, type Vector3 } from "three";
import { vec } from "@/components/space/maths";
import type { ZoneId } from "@/lib/flight/sector";
import { direction } from "@/lib/flight/vector";

export const ATLAS = { columns: 3, rows: 2, facePixels: 1280 };
/** Each face is painted a little wider than its quarter turn, so that filtering never reads its neighbour in the atlas. */
export const FACE_REACH = 1.01;

/** How a camera is turned to see each face, in the atlas's reading order. */
export const FACES = [
  [0, 0],
  [0, -1],
  [0, 2],
  [0, 1],
  [1, 0],
  [-1, 0],
].map(([up = 0, left = 0]) =>
  new Quaternion().setFromEuler(new Euler((up * Math.PI) / 2, (left * Math.PI) / 2)),
);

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
