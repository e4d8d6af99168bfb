import { at, range, sumBy } from "@/lib/engine/core/list";
import type { Position } from "@/lib/engine/resonance/cards";

/** Radians. `yaw` and `pitch` orbit the 3D projection; `turn` rotates through the fourth dimension. */
export interface Pose {
  yaw: number;
  pitch: number;
  turn: number;
}

/** The cube within a cube, from where the four suits lie furthest apart. */
export const HOME_POSE: Pose = { yaw: 0.46, pitch: 0.15, turn: 0 };

export const MAX_PITCH = 1.4;

export interface Projected {
  x: number;
  /** Grows downwards, as on a canvas. */
  y: number;
  /** How much perspective enlarges things here; 1 at the centre. */
  zoom: number;
}

const EYE_DISTANCE_4D = 4.4;
export const EYE_DISTANCE_3D = 18;
const AXES = range(4);

/**
 * The suits' axes run along four long diagonals of the hypercube that are all at right angles, which puts each
 * Ace and King on a corner. Along its edges, one suit would point straight at the eye and shrink to a dot.
 */
const DIAGONALS: readonly Position[] = [
  [-1, 1, -1, 1],
  [1, 1, 1, 1],
  [1, -1, -1, 1],
  [-1, -1, 1, 1],
];

export function position(coordinate: (axis: number) => number): Position {
  return [coordinate(0), coordinate(1), coordinate(2), coordinate(3)];
}

/** A card's position in the hypercube's own frame: a rotation and a doubling, so all distances keep their ratios. */
export function inHypercube(card: Position): Position {
  return position((axis) => sumBy(AXES, (suit) => at(card, suit) * at(at(DIAGONALS, suit), axis)));
}

/** Bit n of a corner's index is its side of axis n. */
export const CORNERS: readonly Position[] = range(16).map((bits) =>
  position((axis) => ((bits >> axis) & 1 ? 1 : -1)),
);

const openAxes = (corner: number): number[] => AXES.map((axis) => 1 << axis).filter((bit) => !(corner & bit));

export const EDGES: readonly [number, number][] = range(16).flatMap((corner) =>
  openAxes(corner).map((bit): [number, number] => [corner, corner | bit]),
);

export const SQUARES: readonly number[][] = EDGES.flatMap(([from, to]) =>
  openAxes(to)
    .filter((bit) => bit > to - from)
    .map((bit) => [from, to, to | bit, from | bit]),
);

function rotate(first: number, second: number, angle: number): [number, number] {
  const [cos, sin] = [Math.cos(angle), Math.sin(angle)];
  return [first * cos - second * sin, first * sin + second * cos];
}

/** Turns a point in 4D and projects it into 3D, with y upwards. */
export function projectTo3d([x4, y, z, w4]: Position, turn: number): Projected & { z: number } {
  const [x, w] = rotate(x4, w4, turn);
  const zoom = EYE_DISTANCE_4D / (EYE_DISTANCE_4D - w);
  return { x: x * zoom, y: y * zoom, z: z * zoom, zoom };
}

/** Projects a point into 3D, orbits that, and projects it onto the screen. */
export function project(point: Position, { yaw, pitch, turn }: Pose): Projected {
  const solid = projectTo3d(point, turn);
  const [x, orbitedZ] = rotate(solid.x, solid.z, yaw);
  const [y, z] = rotate(solid.y, orbitedZ, pitch);
  const zoom = EYE_DISTANCE_3D / (EYE_DISTANCE_3D - z);
  return { x: x * zoom, y: -y * zoom, zoom: solid.zoom * zoom };
}
