import type { Color, Vector3 } from "three";
import { at as itemAt, range } from "@/lib/engine/core/list";
import { glowColor } from "../materials";
import {
  anyDirection,
  around,
  between,
  clamp01,
  lerp,
  seededRng,
  easeOut,
  heading,
  offset,
  TURN,
} from "../maths";
import type { Knot, Pen } from "./pen";

export const WHITE = glowColor("#ffffff");
export const FLAME = glowColor("#ff6a1c");
export const SPARK = glowColor("#ffb050");
export const SOOT = glowColor("#3c3840");
export const VOID = glowColor("#07010f");

const HALO_WIDTH = 4;

/** A way through space, from share 0 to share 1. */
export type Path = (share: number) => Vector3;

/** How a line of light looks. */
export interface Stroke {
  radius: number;
  color: Color;
  power: number;
}

/** Something that happens round a point. `age` runs from 0 to 1. */
export interface Burst {
  at: Vector3;
  radius: number;
  color: Color;
  age: number;
  seed: number;
}

/** Evenly spaced knots, from share 0 to share 1. */
export function knots(segments: number, knotAt: (share: number) => Knot): Knot[] {
  return range(segments + 1).map((index) => knotAt(index / segments));
}

/** A line of light inside a wide, faint halo. */
export function neon(pen: Pen, path: readonly Knot[]): void {
  pen.ribbon(path.map((knot) => ({ ...knot, radius: knot.radius * HALO_WIDTH, power: knot.power * 0.22 })));
  pen.ribbon(path);
}

export function line(pen: Pen, from: Vector3, to: Vector3, stroke: Stroke, segments = 1): void {
  pen.ribbon(knots(segments, (share) => ({ ...stroke, at: between(from, to, share) })));
}

/** A circle round an axis, or the part of one between two shares of a turn. */
export function ring(
  pen: Pen,
  centre: Vector3,
  axis: Vector3,
  span: number,
  stroke: Stroke,
  [start, end] = [0, 1],
): void {
  if (stroke.power <= 0) return;
  const pointAt = (share: number): Vector3 =>
    offset(centre, around(axis, (start + (end - start) * share) * TURN), span);
  const path = knots(Math.ceil(40 * (end - start)), (share) => ({ ...stroke, at: pointAt(share) }));
  // A halo nearly as wide as its ring would fold over itself in spikes.
  if (stroke.radius * HALO_WIDTH < span / 3) neon(pen, path);
  else pen.ribbon(path);
}

/** Part of a ring, with a bright head at `turn` and a tail that thins away over `length` of a turn. */
export function comet(
  pen: Pen,
  centre: Vector3,
  axis: Vector3,
  span: number,
  stroke: Stroke,
  [turn, length]: readonly [number, number],
): void {
  const pointAt = (share: number): Vector3 =>
    offset(centre, around(axis, (turn - length * (1 - share)) * TURN), span);
  neon(
    pen,
    knots(28, (share) => ({
      at: pointAt(share),
      radius: stroke.radius * (0.3 + share),
      color: stroke.color,
      power: stroke.power * share ** 2,
    })),
  );
  flare(pen, pointAt(1), stroke.radius * 6, stroke.color, stroke.power / 2);
}

export function polygon(
  pen: Pen,
  centre: Vector3,
  axis: Vector3,
  span: number,
  sides: number,
  stroke: Stroke,
): void {
  outline(pen, cornersOf(centre, axis, span, sides), stroke);
}

/** The corners of a regular polygon, the first of them `turn` of the way round. */
export function cornersOf(centre: Vector3, axis: Vector3, span: number, sides: number, turn = 0): Vector3[] {
  return range(sides).map((corner) => offset(centre, around(axis, (corner / sides + turn) * TURN), span));
}

/** Straight lines from each corner to the next. Each is a ribbon of its own, which keeps the corners sharp. */
export function polyline(pen: Pen, corners: readonly Vector3[], stroke: Stroke): void {
  if (stroke.power <= 0) return;
  corners.slice(1).forEach((corner, index) =>
    neon(
      pen,
      [itemAt(corners, index), corner].map((at) => ({ ...stroke, at })),
    ),
  );
}

export function outline(pen: Pen, corners: readonly Vector3[], stroke: Stroke): void {
  polyline(pen, [...corners, itemAt(corners, 0)], stroke);
}

/** The stretch of a path between two shares of it, brightest at its head. */
export function trail(
  pen: Pen,
  path: Path,
  [tail, head]: readonly [number, number],
  stroke: Stroke,
  segments = 24,
): void {
  const [start, end] = [clamp01(tail), clamp01(head)];
  if (stroke.power <= 0 || end <= start) return;
  neon(
    pen,
    knots(segments, (share) => ({
      at: path(lerp(start, end, share)),
      radius: stroke.radius * (0.4 + share * 0.6),
      color: stroke.color,
      power: stroke.power * share,
    })),
  );
}

/** The direction across a line that the viewer sees in full, pointing up the screen. */
export function broadside(pen: Pen, from: Vector3, to: Vector3): Vector3 {
  const side = pen.facing(to).cross(heading(from, to)).normalize();
  return side.y < 0 ? side.negate() : side;
}

/** Places points on a sheet that faces the viewer, by units to the right of and above its centre. */
export function sheet(pen: Pen, centre: Vector3, unit: number): (right: number, up: number) => Vector3 {
  const axis = pen.facing(centre);
  const [across, upward] = [around(axis, 0), around(axis, TURN / 4)];
  return (right, up) => offset(centre, across, right * unit).addScaledVector(upward, up * unit);
}

/** A jagged arc; each seed gives another. */
export function lightning(
  pen: Pen,
  from: Vector3,
  to: Vector3,
  stroke: Stroke,
  seed: number,
  stray = 0.1,
): void {
  const roll = seededRng(seed);
  const reach = from.distanceTo(to) * stray;
  const bow = anyDirection(roll);
  const path = knots(14, (share) => {
    const freedom = Math.sin(share * Math.PI) ** 0.6 * reach;
    const at = between(from, to, share)
      .addScaledVector(bow, freedom)
      .addScaledVector(anyDirection(roll), freedom * 0.45);
    return { ...stroke, at };
  });
  neon(pen, path);
}

/** A point of light with a lens streak. */
export function flare(pen: Pen, at: Vector3, radius: number, color: Color, power: number): void {
  if (power <= 0) return;
  pen.orb(at, radius, color, power * 0.75);
  pen.orb(at, radius * 0.42, color, power * 2.4);
  for (const turn of [0, 0.25, 0.5, 0.75]) {
    const length = radius * (turn % 0.5 === 0 ? 2 : 0.9);
    pen.streak(
      at,
      offset(at, around(pen.facing(at), turn * TURN), length),
      radius * 0.09,
      color,
      power * 1.6,
    );
  }
}

/** Sparks thrown outwards, leaning along `lean` if given. */
export function sparks(
  pen: Pen,
  { at, radius, color, age, seed }: Burst,
  count: number,
  lean?: Vector3,
): void {
  if (age <= 0 || age >= 1) return;
  const roll = seededRng(seed);
  for (let spark = 0; spark < pen.particles(count); spark++) {
    const direction = lean ? anyDirection(roll).add(lean) : anyDirection(roll);
    const distance = radius * (0.25 + roll() ** 2 * 0.75) * easeOut(age);
    const tail = offset(at, direction, distance * (0.35 + age * 0.55));
    const width = radius * (0.014 + roll() * 0.016);
    pen.streak(offset(at, direction, distance), tail, width, roll() < 0.5 ? SPARK : color, 3 * (1 - age));
  }
}

/** Motes drawn inwards, over and over as `age` grows. */
export function inflow(
  pen: Pen,
  { at, radius, color, age, seed }: Burst,
  count: number,
  power: number,
): void {
  const roll = seededRng(seed);
  for (let mote = 0; mote < pen.particles(count); mote++) {
    const direction = anyDirection(roll);
    const way = (roll() + age) % 1;
    const distance = radius * (1 - way * way * 0.85);
    const tail = offset(at, direction, distance + radius * 0.25 * way);
    pen.streak(
      offset(at, direction, distance),
      tail,
      radius * 0.022,
      color,
      power * 2.5 * Math.sin(way * Math.PI),
    );
  }
}
