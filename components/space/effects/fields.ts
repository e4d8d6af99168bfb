import type { Vector3 } from "three";
import { at, range } from "@/lib/engine/core/list";
import type { Vessel } from "../craft/vessel";
import {
  anyDirection,
  around,
  between,
  clamp01,
  easeOut,
  offset,
  seededRng,
  smoothstep,
  swell,
  TURN,
  vec,
} from "../maths";
import type { Pen } from "./pen";
import { type Aura, deckAxis, tint } from "./spell";
import { cornersOf, flare, knots, line, outline, polyline, ring, type Stroke, WHITE } from "./strokes";

/** Comes quickly, stays, and goes at the end. */
function held(progress: number): number {
  return smoothstep(progress, 0, 0.15) * (1 - smoothstep(progress, 0.65, 1));
}

/** Ploughshares stack up before the bow. */
export const wedge: Aura = (pen, { vessel, color, progress }) => {
  const { box } = vessel.model;
  for (const layer of range(3)) {
    const age = progress * 1.25 - layer * 0.12;
    const point = box.max.z + 0.6 + layer * 1.1 * easeOut(age * 3);
    const stroke = { radius: vessel.unit * 0.12, color, power: held(age) * (2.6 - layer * 0.5) };
    for (const flank of [-1, 1]) {
      const corner = (out: number, height: number): Vector3 =>
        vessel.pointAt(
          vec(flank * out * 4.4 * easeOut(age * 3), height * (1.8 - out * 0.7), point - out * 4),
        );
      outline(pen, [corner(0, 1), corner(1, 1), corner(1, -1), corner(0, -1)], stroke);
      line(pen, corner(0.1, 0), corner(0.9, 0), {
        ...stroke,
        radius: vessel.unit * 1.7,
        power: held(age) * 0.5,
      });
    }
  }
  flare(pen, vessel.pointAt(vec(0, 1.8, box.max.z + 2.8)), vessel.unit * 2, color, swell(progress, 0.4));
};

/** Canisters burst into a cloud of turning, glinting foil. */
export const chaff: Aura = (pen, { vessel, color, progress }) => {
  const roll = seededRng(17);
  for (const canister of range(5)) {
    const out = around(deckAxis(vessel), (canister / 5) * TURN).addScaledVector(deckAxis(vessel), 0.35);
    const age = progress * 1.25 - canister * 0.05;
    const centre = offset(vessel.centre(), out, vessel.radius * 0.8 * easeOut(age * 4));
    const spread = vessel.unit * 3.4 * easeOut((age - 0.12) * 2);
    pen.puff({ at: centre, radius: spread, color, power: held(age) * 0.3 }, canister / 5);
    flare(pen, centre, vessel.unit * 1.6, color, swell(age * 3, 0.4));
    for (let strip = 0; strip < pen.particles(30); strip++) {
      const middle = offset(centre, anyDirection(roll), spread * roll() ** 0.4);
      const turn = roll() * TURN + progress * 9;
      const along = around(pen.facing(middle), turn).multiplyScalar(vessel.unit * 0.24);
      const stroke = {
        radius: vessel.unit * 0.09,
        color,
        power: held(age) * (1 + Math.sin(turn * 2) ** 6 * 2.5),
      };
      line(pen, offset(middle, along, -1), offset(middle, along, 1), stroke);
    }
  }
};

/** A cage of eight faces round a vessel, which is also how Stable shows for as long as it lasts. */
export function cage(pen: Pen, vessel: Vessel, span: number, turn: number, stroke: Stroke): void {
  const [centre, axis] = [vessel.centre(), deckAxis(vessel)];
  const waist = cornersOf(centre, axis, vessel.radius * span, 4, turn);
  const poles = [-1, 1].map((way) => offset(centre, axis, way * vessel.radius * span * 0.62));
  outline(pen, waist, stroke);
  for (const corner of waist) polyline(pen, [at(poles, 0), corner, at(poles, 1)], stroke);
  for (const node of [...waist, ...poles]) pen.orb(node, stroke.radius * 7, stroke.color, stroke.power);
}

export const contain: Aura = (pen, { vessel, color, progress }) => {
  const closing = easeOut(progress * 2.2);
  const stroke = { radius: vessel.unit * 0.13, color, power: held(progress) * 2.6 };
  cage(pen, vessel, 1.9 - closing * 0.85, pen.time * 0.02 + (1 - closing) * 0.4, stroke);
  ring(pen, vessel.centre(), deckAxis(vessel), vessel.radius * (1.05 + (1 - closing)), {
    ...stroke,
    power: swell(progress, 0.45) * 1.6,
  });
  tint(vessel, color, swell(progress, 0.45) * 0.6);
};

/** Tall shields drop one by one into a wall round the ship. */
export const rampart: Aura = (pen, { vessel, color, progress }) => {
  const up = deckAxis(vessel);
  const shape = [
    [-1, 1.3],
    [0, 1.55],
    [1, 1.3],
    [0.9, -0.4],
    [0, -1.6],
    [-0.9, -0.4],
  ] as const;
  for (const [index, foot] of cornersOf(vessel.centre(), up, vessel.radius * 0.88, 10).entries()) {
    const age = progress * 1.25 - index * 0.025;
    const centre = offset(foot, up, vessel.unit * 5 * (1 - clamp01(age * 4) ** 2));
    const along = foot.clone().sub(vessel.centre()).cross(up).normalize();
    const spot = ([across, height]: readonly [number, number]): Vector3 =>
      offset(centre, along, across * vessel.unit * 1.15).addScaledVector(up, height * vessel.unit);
    const stroke = { radius: vessel.unit * 0.11, color, power: held(age) * 2.4 };
    outline(pen, shape.map(spot), stroke);
    pen.orb(centre, vessel.unit * 1.7, color, held(age) * 0.7);
    flare(pen, spot([0, -1.6]), vessel.unit * 1.2, color, swell((age - 0.22) * 4));
  }
  tint(vessel, color, swell(progress, 0.4) * 0.5);
};

/** The plan of a star fort is drawn round the ship, and its walls rise. */
export const bastion: Aura = (pen, { vessel, color, progress }) => {
  const up = deckAxis(vessel);
  const span = vessel.radius * (0.5 + easeOut(progress * 3) * 0.5);
  const plan = range(10).map((corner) =>
    offset(vessel.centre(), around(up, (corner / 10) * TURN), span * (corner % 2 ? 0.75 : 1.25)),
  );
  const height = vessel.unit * 1.6 * smoothstep(progress, 0.15, 0.45);
  const stroke = { radius: vessel.unit * 0.12, color, power: held(progress) * 2.6 };
  for (const course of [-0.6, 0.6])
    outline(
      pen,
      plan.map((corner) => offset(corner, up, height * course)),
      stroke,
    );
  plan.forEach((corner, index) => {
    line(pen, offset(corner, up, -height * 0.6), offset(corner, up, height * 0.6), stroke);
    line(pen, corner, at(plan, (index + 1) % plan.length), {
      radius: height,
      color,
      power: held(progress) * 0.5,
    });
    if (index % 2 === 0) flare(pen, offset(corner, up, height * 0.6), vessel.unit, color, held(progress));
  });
};

/** Splinters fly home from the enemy, and are woven into a net before the bow. */
export const lattice: Aura = (pen, { vessel, foe, color, progress }) => {
  const roll = seededRng(21);
  const net = (across: number, up: number): Vector3 =>
    vessel.pointAt(vec(across * 4, up * 2.8, vessel.model.box.max.z + 1.6 - (across ** 2 + up ** 2) * 1.7));
  for (const thread of range(7)) {
    const place = thread / 3 - 1;
    const reach = Math.sqrt(1.15 - place ** 2) * easeOut(progress * 3 - thread * 0.08);
    const stroke = { radius: vessel.unit * 0.11, color, power: held(progress) * 2.4 };
    pen.ribbon(knots(8, (share) => ({ ...stroke, at: net(place, (share * 2 - 1) * reach) })));
    pen.ribbon(knots(8, (share) => ({ ...stroke, at: net((share * 2 - 1) * reach, place) })));
  }
  pen.orb(net(0, 0), vessel.unit * 4.5, color, held(progress) * 0.5);
  for (let splinter = 0; splinter < pen.particles(16); splinter++) {
    const [start, end, way] = [
      foe.anyHullPoint(roll),
      net(roll() * 1.4 - 0.7, roll() * 1.4 - 0.7),
      progress * 3 - roll() * 0.6,
    ];
    if (way > 0 && way < 1)
      pen.streak(between(start, end, way), between(start, end, way - 0.1), vessel.unit * 0.18, WHITE, 2.4);
  }
};
