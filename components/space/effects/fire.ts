import { range } from "@/lib/engine/core/list";
import {
  anyDirection,
  around,
  between,
  clamp01,
  easeOut,
  heading,
  offset,
  seededRng,
  smoothstep,
  swell,
  vec,
} from "../maths";
import type { Weapon } from "../space-scene";
import { fireball } from "./blasts";
import {
  broadside,
  cornersOf,
  flare,
  FLAME,
  knots,
  line,
  neon,
  outline,
  type Path,
  ring,
  SPARK,
  sparks,
  WHITE,
} from "./strokes";

/** Three wavering lines of heat, as over a stove, that set the target alight. */
export const kindle: Weapon = ({ pen }, { from, to, size, color, flight, seed }) => {
  const side = broadside(pen, from, to);
  const fade = 1 - smoothstep(flight, 1.1, 1.8);
  for (const lane of [-1, 0, 1]) {
    const haze = knots(40, (share) => {
      const way = share * clamp01(flight);
      const out = size * (lane * (0.3 + way * 1.2) + Math.sin(way * 26 - flight * 14) * 0.35);
      return {
        at: offset(between(from, to, way), side, out),
        radius: size * 0.2,
        color,
        power: fade * share * 2,
      };
    });
    neon(pen, haze);
    const at = offset(to, side, size * (lane * 1.5 + flight - 1));
    fireball(pen, { at, radius: size * 1.4, color: FLAME, age: flight - 1, seed: seed + lane }, 4);
  }
};

/** A spark runs down a fuse, and all the fire goes up at once in a crown. */
export const flashover: Weapon = ({ pen }, { from, to, size, color, flight }) => {
  const level = offset(vec(0, 1, 0), pen.facing(to), 0.5).normalize();
  if (flight < 1) {
    const spark = between(from, to, flight);
    line(pen, spark, to, { radius: size * 0.18, color, power: smoothstep(flight, 0, 0.15) * 2 });
    flare(pen, spark, size * 2, SPARK, 1.2);
    for (const spit of range(3))
      sparks(pen, { at: spark, radius: size * 3, color, age: (flight * 4 + spit / 3) % 1, seed: spit }, 10);
    // The air is drawn in before it catches.
    return ring(pen, to, level, size * (8 - flight * 6), { radius: size * 0.5, color, power: flight * 1.6 });
  }
  const age = (flight - 1) / 1.15;
  const fade = 1 - smoothstep(age, 0.5, 1);
  const span = size * (1.5 + easeOut(age * 1.4) * 5);
  for (const [tongue, foot] of cornersOf(to, level, span, 14).entries()) {
    const height = size * (4.2 + Math.sin(tongue * 2.4) * 1.6) * easeOut(age * 3);
    const flame = knots(6, (share) => ({
      at: foot
        .clone()
        .add(vec(Math.sin(share * 5 + tongue - age * 12) * size * 0.4 * share, height * share, 0)),
      radius: size * (1.7 - share * 1.3),
      color,
      power: fade,
      heat: (1 - share * 0.8) * fade,
    }));
    pen.vapour(flame, tongue / 14 - age);
  }
  ring(pen, to, level, span, { radius: size * 0.6, color: SPARK, power: fade * 2 });
  if (pen.flashes) flare(pen, to, size * 8, color, 1 - age * 3);
  pen.shine(to, size * 5, color, fade * 14);
};

/** An arch of plasma, as leaps from a sun. */
export const prominence: Weapon = ({ pen }, { from, to, size, color, flight, seed }) => {
  const [side, axis, head] = [broadside(pen, from, to), heading(from, to), Math.max(0.01, clamp01(flight))];
  const fade = 1 - smoothstep(flight, 1.1, 2);
  const arch: Path = (share) =>
    offset(between(from, to, share), side, size * (3.4 + flight) * Math.sin(share * Math.PI) ** 0.7);
  const body = knots(24, (share) => ({
    at: arch(share * head),
    radius: size * (0.4 + Math.sin(share * Math.PI) * 0.65),
    color: FLAME,
    power: fade * 0.9,
    heat: fade * 0.4,
  }));
  pen.vapour(body, -flight);
  for (const strand of range(3)) {
    const filament = knots(36, (share) => ({
      at: offset(
        arch(share * head),
        around(axis, share * 11 + strand * 2.1 - flight * 5),
        size * 0.9 * Math.sin(share * Math.PI),
      ),
      radius: size * 0.14,
      color,
      power: fade * 2.2,
    }));
    pen.ribbon(filament);
  }
  flare(pen, from, size * 2.2, color, fade);
  fireball(pen, { at: to, radius: size * 2, color, age: flight - 1, seed }, 5);
  pen.shine(arch(head), size * 3, color, fade * 7);
};

/** A ring of mirrors opens round a star, and brings its light to one point. */
export const sunbeam: Weapon = ({ pen }, { from, to, size, color, flight, seed }) => {
  const axis = heading(from, to);
  const open = easeOut(flight * 2) * (1 - smoothstep(flight, 1.6, 2.15));
  const burn = smoothstep(flight, 0.6, 1) * (1 - smoothstep(flight, 1.3, 2));
  const mirrors = cornersOf(offset(from, axis, size * 2), axis, size * 2.4 * open, 10, flight * 0.12);
  flare(pen, from, size * 2.2, color, open);
  for (const mirror of mirrors) {
    outline(pen, cornersOf(mirror, axis, size * 0.45 * open, 4), {
      radius: size * 0.09,
      color,
      power: open * 2.4,
    });
    line(pen, from, mirror, { radius: size * 0.1, color: SPARK, power: open });
    line(pen, mirror, between(mirror, to, smoothstep(flight, 0.6, 1)), {
      radius: size * 0.16,
      color,
      power: burn * 1.7,
    });
  }
  flare(pen, to, size * 4, WHITE, smoothstep(flight, 0.9, 1) * burn);
  const roll = seededRng(seed);
  for (let drop = 0; drop < pen.particles(14); drop++) {
    const age = flight - 1 - roll() * 0.2;
    pen.orb(
      offset(to, anyDirection(roll), size * 5 * easeOut(age)),
      size * 0.4,
      SPARK,
      swell(age, 0.1) * 2.4,
    );
  }
  pen.shine(flight < 1 ? from : to, size * 4, color, open * 9);
};
