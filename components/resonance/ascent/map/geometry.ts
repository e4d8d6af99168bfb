import { at, range, sumBy } from "@/lib/engine/core/list";
import { placeOf, type CellId } from "@/lib/engine/resonance/ascent/cells";
import { SUITS, type Position } from "@/lib/engine/resonance/cards";
import { CORNERS, position, project, type Pose } from "../../tesseract/projection";
import type { Point } from "../../tesseract/shapes";

/** Nearly corner on, where the six neighbours stand in a ring. */
export const MAP_POSE: Pose = { yaw: 0.6, pitch: 0.46, turn: 0 };
/** From the middle of the map to its edge, in the units of the projection. */
export const MAP_REACH = 2;

/** The fourth dimension is deepened, which shrinks the inner cube and leaves room in the six around it. */
const STRETCH: Position = [0.74, 0.74, 0.74, 1.55];
const MARKER_DISTANCE = 1.62;
/** The outer cube is all around, so its marker stands aside. */
const OUTSIDE: Point = { x: 1.68, y: -1.68 };
const INWARD: Position = [0, 0, 0, -1];
const AXES = range(4);

/** The tesseract as seen from one cell, which is its inner cube. */
export interface Viewpoint {
  centre: CellId;
  /** A quarter turn under way, from 0 to 1, that brings a neighbour to the centre. */
  travel?: { cell: CellId; progress: number };
  pose: Pose;
}

const dot = (first: Position, second: Position): number =>
  sumBy(AXES, (axis) => at(first, axis) * at(second, axis));

function directionOf(cell: CellId, centre: CellId): Position {
  const [{ suit, end }, inner] = [placeOf(cell), placeOf(centre)];
  if (suit === inner.suit) return [0, 0, 0, cell === centre ? -1 : 1];
  const own = SUITS.filter((other) => other !== inner.suit).indexOf(suit);
  return position((axis) => (axis === own ? end : 0));
}

function turned(point: Position, { centre, travel }: Viewpoint): Position {
  const goal = travel && directionOf(travel.cell, centre);
  if (!goal || dot(goal, INWARD) !== 0) return point;
  const angle = (travel.progress * Math.PI) / 2;
  const [along, inward] = [dot(point, goal), dot(point, INWARD)];
  const gainAlong = along * Math.cos(angle) - inward * Math.sin(angle) - along;
  const gainInward = along * Math.sin(angle) + inward * Math.cos(angle) - inward;
  return position((axis) => at(point, axis) + gainAlong * at(goal, axis) + gainInward * at(INWARD, axis));
}

/** Where the corners are in 4D, in the order of `CORNERS`. */
export function shapeFrom(viewpoint: Viewpoint): Position[] {
  return CORNERS.map((corner) => {
    const point = turned(corner, viewpoint);
    return position((axis) => at(point, axis) * at(STRETCH, axis));
  });
}

/** A cell's eight corners, by their places in `CORNERS`. */
export function cornersOf(cell: CellId, { centre }: Viewpoint): number[] {
  const direction = directionOf(cell, centre);
  return range(CORNERS.length).filter((corner) => dot(at(CORNERS, corner), direction) > 0);
}

/** Where a cell's marker stands, in hundredths of the map from its top left corner. */
export function markerOf(cell: CellId, viewpoint: Viewpoint): Point {
  const direction = turned(directionOf(cell, viewpoint.centre), viewpoint);
  const point = project(
    position((axis) => (axis < 3 ? at(direction, axis) * MARKER_DISTANCE : 0)),
    viewpoint.pose,
  );
  const outside = Math.max(0, direction[3]) ** 2;
  const share = (axis: "x" | "y"): number => 50 + (50 * (point[axis] + outside * OUTSIDE[axis])) / MAP_REACH;
  return { x: share("x"), y: share("y") };
}

/** All that it takes to draw the map's tesseract, in 2D or in 3D. */
export interface MapPicture {
  shape: Position[];
  pose: Pose;
  /** One cell. Its colour is six-digit hex. */
  lit: { corners: number[]; colour: string } | null;
  /** The map's square, in pixels from the top left corner of the window. */
  box: DOMRect;
}
