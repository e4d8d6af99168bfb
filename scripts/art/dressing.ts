import type { Color, Vector3 } from "three";
import { line, ring, type Stroke } from "@/components/space/effects/strokes";
import type { Blueprint } from "@/components/space/kit/model";
import {
  anyDirection,
  around,
  between,
  heading,
  offset,
  type Random,
  seededRng,
  TURN,
  vec,
} from "@/components/space/maths";
import { at, range } from "@/lib/engine/core/list";
import { DIM, relight } from "./light";
import type { Place, StillSet, Subject } from "./set";

// Arrangements that several pictures share.

/** Tumbling things, each where `place` says and at the scale that it gives. */
export function scatter(
  set: StillSet,
  things: readonly Subject[],
  count: number,
  place: (roll: Random, share: number) => readonly [Vector3, scale: number],
): void {
  const roll = seededRng(count);
  for (const thing of range(count)) {
    const [position, scale] = place(roll, thing / count);
    set.aim(at(things, thing % things.length), position, anyDirection(roll), scale, roll() * 360);
  }
}

/** Lengths of passage that run from the viewer towards a place. For a background: it dims the light of its shot. */
export function interior(
  set: StillSet,
  length: Blueprint,
  towards: Place,
  lengths: number,
  rollDegrees = 0,
): void {
  const way = set.at(...towards, 1).normalize();
  for (const index of range(lengths))
    set.aim(length, offset(vec(), way, 11 + index * 6), way.clone().negate(), 1, rollDegrees);
  relight(set.scene.lighting, DIM);
}

/** A sheet of light with a bright edge. */
export function facet(set: StillSet, corners: readonly Vector3[], power: number, color = set.color): void {
  set.pane(corners, color, (corner) => power * (corner < corners.length / 2 ? 0.75 : 0.25));
  corners.forEach((corner, index) => {
    const stroke = { radius: corner.length() * 0.005, color, power: 1 + power * 1.4 };
    line(set.pen, corner, at(corners, (index + 1) % corners.length), stroke);
  });
}

/** The corners of one cell of a barrier. */
export function hexagon(centre: Vector3, axis: Vector3, radius: number): Vector3[] {
  return range(6).map((corner) => offset(centre, around(axis, ((corner + 0.5) / 6) * TURN), radius));
}

/** Specks of light all over the picture, drifting along `wind`. */
export function motes(set: StillSet, color: Color, count: number, wind: Vector3): void {
  const roll = seededRng(count);
  for (let mote = 0; mote < count; mote++) {
    const head = set.at(roll(), roll() * 0.9, 6 + roll() * 12);
    const tail = offset(head, wind, -0.4 - roll()).addScaledVector(anyDirection(roll), 0.1);
    set.pen.streak(head, tail, 0.03 + roll() * 0.04, color, 1 + roll() * 2);
  }
}

/** A round in flight: a bright streak inside a soft one. */
export function round(set: StillSet, from: Vector3, to: Vector3, radius: number, color = set.color): void {
  set.pen.streak(to, between(to, from, 0.7), radius * 3, color, 0.7);
  set.pen.streak(offset(to, heading(from, to), radius), from, radius, color, 3);
}

/** A broken ring that faces the viewer, as a gunsight draws round its target. */
export function reticle(set: StillSet, centre: Vector3, span: number, dashes: number, stroke: Stroke): void {
  for (const dash of range(dashes))
    ring(set.pen, centre, set.pen.facing(centre), span, stroke, [
      (dash + 0.16) / dashes,
      (dash + 0.84) / dashes,
    ]);
}
