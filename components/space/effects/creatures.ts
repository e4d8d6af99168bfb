import type { Color, Vector3 } from "three";
import { range } from "@/lib/engine/core/list";
import { between, clamp01, easeOut, heading, offset, seededRng, smoothstep, swell, TURN } from "../maths";
import type { Weapon } from "../space-scene";
import { fireball, shockwave } from "./blasts";
import type { Pen } from "./pen";
import {
  broadside,
  flare,
  inflow,
  knots,
  neon,
  type Path,
  polyline,
  sheet,
  SPARK,
  VOID,
  WHITE,
} from "./strokes";

interface Flesh {
  girth(share: number): number;
  color: Color;
  power: number;
}

/** A dark body along a path, with a halo and glowing ribs. */
function body(pen: Pen, path: Path, { girth, color, power }: Flesh): void {
  if (power <= 0) return;
  const skin = VOID.clone().lerp(color, 0.22);
  for (const layer of [0, 0.4])
    pen.vapour(
      knots(16, (share) => ({ at: path(share), radius: girth(share) * 1.6, color: skin, power })),
      layer,
    );
  for (const edge of [-1, 1]) {
    const rim = knots(24, (share) => {
      const side = pen
        .facing(path(share))
        .cross(heading(path(share - 0.01), path(share + 0.01)))
        .normalize();
      const rib = 1 + Math.sin(share * 50) * 0.12;
      return {
        at: offset(path(share), side, edge * girth(share) * rib),
        radius: girth(share) * 0.2,
        color,
        power: power * 2.2,
      };
    });
    neon(pen, rim);
  }
}

function fang(pen: Pen, root: Vector3, tip: Vector3, radius: number, power: number): void {
  pen.streak(root, between(root, tip, 1.3), radius, WHITE, power * 2.6);
}

/** A tear opens, and an eel swims out of it to bite. */
export const spawn: Weapon = ({ pen }, { from, to, size, color, flight }) => {
  const [side, axis] = [broadside(pen, from, to), heading(from, to)];
  const tear = swell(flight / 1.5, 0.2);
  for (const lip of [-1, 1]) {
    const edge = knots(12, (share) => ({
      at: offset(from, side, size * 7 * (share - 0.5) * tear).addScaledVector(
        axis,
        size * tear * (lip * Math.sin(share * Math.PI) + Math.sin(share * 40) * 0.25),
      ),
      radius: size * 0.18,
      color,
      power: tear * 2.6,
    }));
    neon(pen, edge);
  }
  const power = smoothstep(flight, 0.1, 0.25) * (1 - smoothstep(flight, 1.4, 1.9));
  const head = 0.06 + smoothstep(flight, 0.1, 1) * 0.86;
  const tail = Math.max(0, head - 0.5 + Math.max(0, flight - 1) * 0.25);
  const spine: Path = (share) => {
    const way = tail + (head - tail) * share;
    return offset(
      between(from, to, way),
      side,
      size * 1.5 * Math.sin(way * 17 - flight * 7) * (1.15 - share),
    );
  };
  body(pen, spine, { girth: (share) => size * (0.1 + share ** 0.7 * 0.85), color, power });
  const gape = 0.15 + smoothstep(flight, 0.2, 0.8) * (1 - smoothstep(flight, 0.92, 1));
  for (const jaw of [-1, 1]) {
    const bone: Path = (share) =>
      offset(spine(1), axis, size * 3.4 * share).addScaledVector(
        side,
        jaw * size * (0.5 + gape * 2 * Math.sin(share * 1.9)),
      );
    body(pen, bone, { girth: (share) => size * (0.5 - share * 0.4), color, power });
    for (const tooth of [0.4, 0.65, 0.9])
      fang(pen, bone(tooth), offset(bone(tooth), side, -jaw * size * 0.9), size * 0.2, power);
    pen.orb(offset(spine(0.95), side, jaw * size * 0.45), size * 0.5, SPARK, power * 3);
  }
};

/** A gob of acid on a sagging thread, which splashes and drips. */
export const barb: Weapon = ({ pen }, { from, to, size, color, flight, seed }) => {
  const head = Math.max(0.01, clamp01(flight));
  const side = broadside(pen, from, to);
  const fade = 1 - smoothstep(flight, 1.1, 1.9);
  const thread: Path = (share) =>
    offset(between(from, to, share * head), side, -size * 7 * flight * share * (1 - share));
  neon(
    pen,
    knots(40, (share) => ({
      at: thread(share),
      radius: size * (0.09 + Math.sin(share * 22) ** 8 * 0.22),
      color,
      power: fade * 2,
    })),
  );
  if (flight < 1) {
    pen.puff({ at: thread(1), radius: size * 1.3, color, power: 1, heat: 0.5 }, flight);
    return pen.streak(thread(1), thread(0.8), size * 0.9, color, 2);
  }
  const roll = seededRng(seed);
  const splash = sheet(pen, to, size);
  for (const drop of range(12)) {
    const [angle, reach] = [(drop / 12) * TURN, (1.5 + roll() * 2.5) * easeOut((flight - 1) * 3)];
    const end = splash(Math.cos(angle) * reach, Math.sin(angle) * reach - (flight - 1) ** 2 * 2);
    pen.streak(end, to, size * (0.3 + roll() * 0.3), color, (2.1 - flight) * 2);
  }
};

/** Jaws wider than a ship open round the target, and swallow it with a star for bait. */
export const eater: Weapon = ({ pen }, { to, size, color, flight, seed }) => {
  const power = smoothstep(flight, 0, 0.3) * (1 - smoothstep(flight, 1.35, 1.9));
  const gape = 0.14 + easeOut(flight * 1.6) * 0.86 * (1 - smoothstep(flight, 0.86, 1));
  const face = sheet(pen, offset(to, pen.facing(to), size * 3), size);
  const star = smoothstep(flight, 0.1, 0.7) * (1 - smoothstep(flight, 0.92, 1));
  fireball(pen, { at: face(0, 0), radius: size * 2 * star, color: SPARK, age: star > 0 ? 0.15 : 0, seed }, 6);
  flare(pen, face(0, 0), size * 4, SPARK, star);
  inflow(pen, { at: to, radius: size * 11, color, age: flight * 1.5, seed }, 30, star);
  for (const jaw of [-1, 1]) {
    const lip = (share: number, inward = 0): Vector3 =>
      face((share * 2 - 1) * (8 - gape * 1.5), jaw * (share * (1 - share) * 4 * (gape * 3.8 + 0.9) - inward));
    body(pen, lip, { girth: (share) => size * (0.2 + share * (1 - share) * 4.4), color, power });
    for (const tooth of range(8)) {
      const share = (tooth + 1.25 + jaw * 0.25) / 9.5;
      const edge = [
        lip(share - 0.045, 0.6),
        lip(share, tooth % 5 === 1 ? 3.4 : 2.2),
        lip(share + 0.045, 0.6),
      ];
      polyline(pen, edge, { radius: size * 0.12, color: WHITE, power: power * 2 });
      const horn: Path = (length) =>
        lip(share + (share - 0.5) * length ** 2 * 0.5, -length * (3.6 + (tooth % 2) * 1.4));
      if (tooth % 3 !== 2)
        body(pen, horn, { girth: (length) => size * (0.62 - length * 0.58), color, power });
    }
  }
  for (const eye of [-0.62, -0.38, 0.38, 0.62])
    flare(pen, face(eye * 7, gape * 3.3 + 1.9 - Math.abs(eye) * 1.5), size * 0.9, SPARK, power * 1.2);
  shockwave(pen, { at: to, radius: size * 13, color, age: flight - 1, seed }, pen.facing(to));
  pen.bend(to, swell(flight / 1.5, 0.66) * 0.2);
  pen.shine(to, size * 5, color, power * 6);
};
