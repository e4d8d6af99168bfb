import type { Vector3 } from "three";
import { range } from "@/lib/engine/core/list";
import {
  anyDirection,
  around,
  between,
  clamp01,
  easeOut,
  heading,
  lerp,
  offset,
  seededRng,
  smoothstep,
  swell,
  TURN,
  vec,
} from "../maths";
import { fireball } from "./blasts";
import type { Pen } from "./pen";
import { type Aura, deckAxis, tint } from "./spell";
import {
  broadside,
  comet,
  cornersOf,
  flare,
  FLAME,
  knots,
  lightning,
  line,
  neon,
  outline,
  type Path,
  polyline,
  ring,
  sheet,
  SOOT,
  sparks,
  type Stroke,
  trail,
  WHITE,
} from "./strokes";

// Auras of a ship's own works: cargo, power, salvage and their strains.

/** The outline of a playing card that faces the viewer. */
function card(pen: Pen, centre: Vector3, unit: number, stroke: Stroke): void {
  const spot = sheet(pen, centre, unit);
  outline(pen, [spot(-0.7, -1), spot(0.7, -1), spot(0.7, 1), spot(-0.7, 1)], stroke);
  pen.orb(centre, unit * 1.3, stroke.color, stroke.power * 0.35);
}

/** A crate floats clear of the hold, and cards spring out of it. */
export const cargo: Aura = (pen, { scene, vessel, color, progress }) => {
  const { unit } = vessel;
  const place = sheet(pen, offset(vessel.centre(), pen.facing(vessel.position), unit * 3), unit);
  const [rise, burst] = [easeOut(progress * 3), easeOut((progress - 0.28) * 2.5)];
  const at = place(0, rise * 2);
  const size = unit * 0.5 * rise * (1 - smoothstep(progress, 0.7, 0.95));
  if (size > 0) scene.fly("crate", at, around(vec(0, 1, 0), -0.9 + progress * 1.2), size, 0.2);
  flare(pen, at, unit * 3, color, swell((progress - 0.22) * 5));
  sparks(pen, { at, radius: unit * 5, color, age: (progress - 0.28) * 1.8, seed: 2 }, 18);
  for (const lean of burst > 0 ? [-1, 0, 1] : []) {
    const stroke = { radius: unit * 0.08, color, power: swell((progress - 0.28) / 0.72, 0.3) * 2.6 };
    card(pen, place(lean * 2.8 * burst, 2 + (2.4 - Math.abs(lean)) * burst), unit * 0.85 * burst, stroke);
  }
};

/** A gauge over the ship, whose needle runs off the end of its scale. */
export const redline: Aura = (pen, { vessel, color, progress }) => {
  const { unit } = vessel;
  const power = smoothstep(progress, 0, 0.12) * (1 - smoothstep(progress, 0.7, 1));
  const centre = offset(vessel.centre(), pen.facing(vessel.position), unit * 3);
  const axis = pen.facing(centre);
  const dial = (reading: number, out: number): Vector3 =>
    offset(centre, around(axis, lerp(0.55, -0.05, reading) * TURN), unit * out);
  ring(pen, centre, axis, unit * 4.2, { radius: unit * 0.1, color: WHITE, power: power * 1.6 }, [0.13, 0.55]);
  ring(pen, centre, axis, unit * 4.1, { radius: unit * 0.34, color, power: power * 2.6 }, [-0.05, 0.13]);
  for (const tick of range(11))
    line(pen, dial(tick / 10, 3.4), dial(tick / 10, 4.1), {
      radius: unit * 0.11,
      color: tick < 7 ? WHITE : color,
      power: power * 2,
    });
  const reading = smoothstep(progress, 0, 0.4) * (1.06 + Math.sin(progress * 70) * 0.02);
  pen.streak(centre, dial(reading, 5.2), unit * 0.4, color, power * 3.4);
  sparks(pen, { at: dial(1, 4), radius: unit * 4, color, age: (progress - 0.33) * 1.8, seed: 4 }, 24);
  tint(vessel, color, power * reading * 0.9);
  vessel.thrust += power * reading * 1.6;
};

/** Rings of light wind up round the wheel, faster and tighter. */
export const spin: Aura = (pen, { vessel, source, color, progress }) => {
  const [centre, power] = [source.centre(), swell(progress, 0.45)];
  for (const band of range(3)) {
    const span = vessel.unit * (1 + (band + 1) * (0.8 - progress * 0.55));
    const stroke = { radius: vessel.unit * 0.14, color, power: power * 2.8 };
    for (const half of [0, 0.5])
      comet(pen, centre, pen.facing(centre), span, stroke, [
        half + band * 0.2 + progress * (1 + progress * 3),
        0.4,
      ]);
  }
  tint(vessel, color, power * 0.4);
};

/** Fire is drawn off the enemy in a twisting stream, and cools as it comes. */
export const siphon: Aura = (pen, { vessel, source, foe, color, progress }) => {
  const [from, to, power] = [foe.centre(), source.centre(), swell(progress, 0.35)];
  const stream =
    (strand: number): Path =>
    (share) =>
      offset(
        between(from, to, share),
        around(heading(from, to), share * 9 + strand * 2.1),
        foe.unit * 2.6 * (1 - share) ** 1.5,
      );
  for (const strand of range(3)) {
    const head = progress * 3 - strand * 0.12;
    trail(pen, stream(strand), [head - 1.6, head], { radius: vessel.unit * 0.17, color, power: power * 2.6 });
    for (const coal of range(4)) {
      const way = (progress * 2 + coal / 4 + strand * 0.1) % 1;
      const knot = {
        at: stream(strand)(way),
        radius: foe.unit * (1.3 - way),
        color: FLAME,
        power: way < head ? power : 0,
        heat: 1 - way,
      };
      pen.puff(knot, coal / 4);
    }
  }
  flare(pen, to, vessel.unit * 2, color, power);
  tint(vessel, color, swell(progress, 0.55) * 0.8);
};

/** A tractor beam reels in wreckage. */
export const salvage: Aura = (pen, { scene, vessel, source, foe, color, progress }) => {
  const [bay, power] = [source.centre(), swell(progress, 0.3)];
  const far = offset(between(bay, foe.centre(), 0.3), broadside(pen, bay, foe.centre()), vessel.unit * 2);
  const axis = heading(bay, far);
  pen.ribbon(
    knots(3, (share) => ({
      at: between(bay, far, share),
      radius: vessel.unit * (0.5 + share * 3),
      color,
      power: power * 0.5,
    })),
  );
  for (const hoop of range(5)) {
    const way = 1 - ((progress * 1.6 + hoop / 5) % 1);
    ring(pen, between(bay, far, way), axis, vessel.unit * (0.4 + way * 2.2), {
      radius: vessel.unit * 0.09,
      color,
      power: power * 2.2,
    });
  }
  const left = 1 - smoothstep(progress, 0.2, 0.9);
  if (left > 0)
    scene.fly(
      "scrap",
      between(bay, far, left),
      axis,
      vessel.unit * 0.7 * left * easeOut(progress * 8),
      progress * 4,
    );
  vessel.bubble.shine(color, swell(progress, 0.75) * 0.7);
};

/** Three arrows chase one another, and carry cards back aboard. */
export const reclaim: Aura = (pen, { vessel, source, color, progress }) => {
  const unit = vessel.unit * 0.62;
  const [centre, power] = [source.centre(), swell(progress, 0.35)];
  const axis = pen.facing(centre);
  const stroke = { radius: unit * 0.16, color, power: power * 2.6 };
  const spot = (turn: number, out: number): Vector3 => offset(centre, around(axis, turn * TURN), unit * out);
  for (const arrow of range(3)) {
    const head = arrow / 3 + progress * 0.7;
    ring(pen, centre, axis, unit * 2.6, stroke, [head - 0.24, head]);
    polyline(pen, [spot(head - 0.05, 1.9), spot(head, 2.6), spot(head - 0.04, 3.4)], stroke);
    card(pen, spot(head + 0.1, 5.5 * (1 - progress ** 2)), unit * 0.75 * (1 - progress * 0.6), {
      ...stroke,
      radius: unit * 0.07,
    });
  }
};

/** Dotted firing solutions fan out, and fall together on the enemy. */
export const plot: Aura = (pen, { vessel, source, foe, color, progress }) => {
  const [from, to, power] = [source.centre(), foe.centre(), swell(progress, 0.35)];
  const side = broadside(pen, from, to);
  const error = 1 - smoothstep(progress, 0.15, 0.6);
  for (const guess of [-1, 0, 1]) {
    const path: Path = (share) =>
      offset(between(from, to, share), side, foe.unit * guess * share * ((1 - share) * 9 + error * 4));
    for (const dash of range(16).filter((step) => step / 16 < progress * 4))
      line(pen, path(dash / 16), path((dash + 0.4) / 16), {
        radius: vessel.unit * 0.13,
        color,
        power: power * 2.6,
      });
    outline(pen, cornersOf(path(1), pen.facing(to), foe.unit * 1.5, 4), {
      radius: foe.unit * 0.12,
      color,
      power: power * smoothstep(progress, 0.15, 0.3) * 2.2,
    });
  }
};

/** Comb spreads from the hive, and a swarm boils out of it. */
export const hatch: Aura = (pen, { vessel, source, color, progress }) => {
  const unit = vessel.unit * 0.62;
  const centre = source.centre();
  const axis = pen.facing(centre);
  const cells = [
    ...cornersOf(centre, axis, unit * 1.9, 6, 1 / 12),
    ...cornersOf(centre, axis, unit * 3.3, 6),
  ];
  cells.forEach((cell, index) => {
    const power = swell(progress * 1.4 - index * 0.03, 0.25);
    outline(pen, cornersOf(cell, axis, unit, 6), { radius: unit * 0.09, color, power: power * 2.4 });
    pen.orb(cell, unit * 1.1, color, power * 0.8);
  });
  const roll = seededRng(19);
  for (let bee = 0; bee < pen.particles(26); bee++) {
    const [orbit, start, reach] = [anyDirection(roll), roll() * TURN, 2 + roll() * 5];
    const flown = (moment: number): Vector3 =>
      offset(centre, around(orbit, start + moment * 8), unit * reach * easeOut(moment * 1.5));
    pen.streak(flown(progress), flown(progress - 0.03), unit * 0.17, color, swell(progress, 0.4) * 3);
  }
};

/** Veins spread over the hull from the creature, and beat twice. */
export const veins: Aura = (pen, { vessel, source, color, progress }) => {
  const roll = seededRng(23);
  const power = swell(progress, 0.3) * (1 + Math.sin(progress * TURN * 2.5) * 0.35);
  const heart = source.centre();
  for (const vein of range(9)) {
    const end = offset(vessel.anyHullPoint(roll), pen.facing(heart), vessel.unit * 2);
    const bend = anyDirection(roll);
    const path: Path = (share) =>
      offset(between(heart, end, share), bend, vessel.unit * Math.sin(share * 7 + vein) * share);
    const grown = Math.max(0.01, easeOut(progress * 2.5));
    neon(
      pen,
      knots(14, (share) => ({
        at: path(share * grown),
        radius: vessel.unit * (0.2 - share * 0.14),
        color,
        power: power * 2,
      })),
    );
    pen.orb(path(clamp01(progress * 1.6)), vessel.unit * 0.5, color, power * 2.4);
  }
  tint(vessel, color, power * 0.5);
};

/** The hull cracks under its own effort, and vents. */
export const strain: Aura = (pen, { vessel, color, progress }) => {
  const roll = seededRng(29);
  const power = swell(progress, 0.25);
  const overHull = (): Vector3 =>
    offset(vessel.anyHullPoint(roll), pen.facing(vessel.position), vessel.unit * 2);
  for (const crack of range(4)) {
    const at = overHull();
    const vent = offset(heading(vessel.centre(), at), deckAxis(vessel), 1).normalize();
    lightning(
      pen,
      at,
      between(at, overHull(), 0.5),
      { radius: vessel.unit * 0.11, color, power: power * 2.8 },
      crack,
      0.2,
    );
    sparks(pen, { at, radius: vessel.unit * 2.6, color, age: progress, seed: crack }, 12, vent);
    fireball(
      pen,
      {
        at: offset(at, vent, vessel.unit * progress * 2.5),
        radius: vessel.unit,
        color: crack % 2 ? SOOT : FLAME,
        age: progress,
        seed: crack,
      },
      3,
    );
  }
  tint(vessel, color, power * 0.7);
};

/** What a card uses up lifts off the ship in a ring of motes. */
export const drain: Aura = (pen, { vessel, color, progress }) => {
  const roll = seededRng(31);
  const [up, power] = [deckAxis(vessel), swell(progress, 0.2)];
  const span = vessel.radius * (1 - easeOut(progress) * 0.7);
  const centre = offset(vessel.centre(), up, vessel.unit * progress * 3);
  ring(pen, centre, up, span, { radius: vessel.unit * 0.12, color, power: power * 2 });
  for (const mote of cornersOf(centre, up, span, pen.particles(20))) {
    const head = offset(mote, up, vessel.unit * roll() * 3 * progress);
    pen.streak(head, offset(head, up, -vessel.unit * 1.6), vessel.unit * 0.14, color, power * 2.4);
  }
};
