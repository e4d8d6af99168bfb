import type { Vector3 } from "three";
import { at, range } from "@/lib/engine/core/list";
import {
  around,
  between,
  clamp01,
  seededRng,
  easeOut,
  heading,
  offset,
  smoothstep,
  swell,
  TURN,
  vec,
} from "../maths";
import type { Weapon } from "../space-scene";
import { charge } from "./beams";
import type { Pen } from "./pen";
import { flare, inflow, knots, lightning, line, ring, type Stroke, VOID, WHITE } from "./strokes";

/** A black ball with a thin bright edge. */
function darkStar(pen: Pen, centre: Vector3, radius: number, { color, power }: Omit<Stroke, "radius">): void {
  for (const layer of range(4))
    pen.puff({ at: centre, radius: radius * 1.5, color: VOID, power }, layer * 0.27);
  ring(pen, centre, pen.facing(centre), radius, { radius: radius * 0.1, color, power: power * 2.4 });
  ring(pen, centre, pen.facing(centre), radius * 1.25, { radius: radius * 0.45, color, power: power * 0.6 });
}

/** A beam that is dark down the middle, and bends the view. */
export const voidBeam: Weapon = ({ pen }, shot) => {
  const { from, to, size, color, flight, seed } = shot;
  const { tip, power } = charge(pen, shot, 2);
  pen.bend(between(from, to, 0.6), swell((flight - 0.4) / 1.6, 0.45) * 0.42);
  if (power === 0) return;
  const side = pen.facing(tip).cross(heading(from, to)).normalize();
  const width = (share: number): number =>
    size * power * (0.25 + share ** 0.5) * (1 + Math.sin(share * 19 - flight * 22) * 0.09);
  const along = (share: number, out: number): Vector3 =>
    offset(between(from, tip, share), side, out * width(share));
  pen.vapour(
    knots(20, (share) => ({
      at: along(share, 0),
      radius: width(share) * 3,
      color: VOID.clone().lerp(color, 0.3),
      power: 0.8,
    })),
    -flight,
  );
  for (const layer of [0, 0.4])
    pen.vapour(
      knots(20, (share) => ({ at: along(share, 0), radius: width(share) * 1.5, color: VOID, power: 1 })),
      layer - flight,
    );
  for (const edge of [-1, 1]) {
    pen.ribbon(
      knots(30, (share) => ({
        at: along(share, edge * 0.85),
        radius: size * 0.2,
        color,
        power: power * 2.2,
      })),
    );
    pen.ribbon(
      knots(20, (share) => ({
        at: along(share, edge * 1.25),
        radius: size * 0.9,
        color,
        power: power * 0.6,
      })),
    );
    lightning(
      pen,
      from,
      tip,
      { radius: size * 0.08, color, power: power * 1.6 },
      seed + edge + Math.floor(flight * 7) * 3,
      0.09,
    );
  }
  darkStar(pen, tip, size * 1.9 * power, { color, power });
};

/** A black hole that opens on its target. */
export const maw: Weapon = ({ pen }, { to, size, color, flight, seed }) => {
  const open = smoothstep(flight, 0, 0.9) * (1 - smoothstep(flight, 1.45, 1.9));
  if (open === 0) return;
  const radius = size * 2.2 * open;
  const axis = pen
    .facing(to)
    .multiplyScalar(0.42)
    .add(vec(-0.3, 0.85, 0))
    .normalize();
  pen.bend(to, open * 0.4);
  darkStar(pen, to, radius, { color, power: 1 });
  const roll = seededRng(seed);
  for (let arm = 0; arm < pen.particles(26); arm++) {
    const [orbit, start] = [1.35 + roll() ** 1.5 * 2, roll()];
    const tint = color.clone().lerp(WHITE, Math.max(0, 2 - orbit) * 0.5);
    const spiral = knots(14, (share) => {
      const out = around(axis, (start + share * 0.4 + (flight * 1.6) / orbit) * TURN);
      const distance = radius * (orbit + (1 - share) * 0.3);
      const behindHole =
        out.dot(pen.facing(to)) < 0 && out.clone().cross(pen.facing(to)).length() * distance < radius;
      return {
        at: offset(to, out, distance),
        radius: radius * 0.14,
        color: tint,
        power: behindHole ? 0 : (Math.sin(share * Math.PI) * 2.4) / orbit,
      };
    });
    pen.ribbon(spiral);
  }
  inflow(pen, { at: to, radius: size * 9, color, age: flight * 1.5, seed }, 30, open * 0.6);
  pen.shine(to, size * 4, color, open * 6);
};

/** Writhing limbs that reach out, then pump light back. */
export const tendrils: Weapon = ({ pen }, { from, to, size, color, flight }) => {
  const reach = easeOut(flight * 0.8) / easeOut(0.8);
  const power = 1 - smoothstep(flight, 1.5, 1.95);
  flare(pen, from, size * 1.6, color, power * 0.9);
  for (const limb of range(4)) {
    const path = (share: number): Vector3 => {
      const way = share * clamp01(reach);
      const out = around(heading(from, to), limb * 1.6 + way * (5 + limb) - flight * 2);
      return offset(
        between(from, to, way),
        out,
        size * (Math.sin(way * Math.PI) * (1 + limb * 0.35) + way * 0.5),
      );
    };
    const girth = (share: number): number => size * (0.62 - share * 0.42);
    pen.vapour(
      knots(30, (share) => ({
        at: path(share),
        radius: girth(share) * 1.4,
        color: VOID.clone().lerp(color, 0.25),
        power,
        heat: 0.2,
      })),
      limb,
    );
    pen.ribbon(
      knots(30, (share) => ({
        at: path(share),
        radius: girth(share) * 0.45,
        color,
        power: power * (1.1 + Math.sin(share * 26 + flight * 16) * 0.7),
      })),
    );
    for (const bead of range(3))
      pen.orb(
        path(1 - ((flight * 0.9 + bead / 3 + limb * 0.1) % 1)),
        size * 0.55,
        color,
        power * 2 * smoothstep(flight, 0.6, 1),
      );
  }
};

/** The wireframe of a hypercube that turns through the fourth dimension. */
export function tesseract(pen: Pen, centre: Vector3, span: number, turn: number, stroke: Stroke): void {
  const corners = range(16).map((corner) => {
    const sign = (bit: number): number => (corner & bit ? 1 : -1);
    const x = sign(1) * Math.cos(turn) - sign(8) * Math.sin(turn);
    const w = sign(1) * Math.sin(turn) + sign(8) * Math.cos(turn);
    const shadow = vec(x, sign(2), sign(4)).applyAxisAngle(
      vec(0.45, 0.88, 0.15).normalize(),
      0.7 + turn * 0.4,
    );
    return offset(centre, shadow, (span * 1.1) / (3 - w));
  });
  corners.forEach((corner, index) => {
    pen.orb(corner, stroke.radius * 4, stroke.color, stroke.power * 0.8);
    for (const bit of [1, 2, 4, 8]) if (index & bit) line(pen, corner, at(corners, index ^ bit), stroke);
  });
}

/** Cages the target in a hypercube, and strikes from a rift that opens beside it. */
export const lance: Weapon = ({ pen }, { from, to, size, color, flight, seed }) => {
  const shown = smoothstep(flight, 0, 0.5) * (1 - smoothstep(flight, 1.3, 1.8));
  const stroke = { radius: size * 0.16, color, power: shown * 2 };
  tesseract(pen, from, size * 1.5 * shown, flight * 2, { ...stroke, radius: size * 0.07 });
  tesseract(pen, to, size * 5 * easeOut(flight * 1.5), flight * 1.2, stroke);
  for (const thrust of range(4)) {
    const rift = offset(to, around(pen.facing(to), seed + thrust * 1.65), size * 8);
    const power = swell(flight - 0.8 - thrust * 0.07, 0.2);
    flare(pen, rift, size * 1.8, color, shown * 0.6 + power * 0.6);
    pen.streak(between(rift, to, 1.25), rift, size * 0.6, color, power * 3.2);
    line(pen, rift, to, { radius: size * 0.16, color, power: power * 3 });
  }
  pen.shine(to, size * 4, color, shown * 5);
};
