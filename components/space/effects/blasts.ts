import type { Vector3 } from "three";
import { glowColor } from "../materials";
import { anyDirection, around, seededRng, easeOut, offset, smoothstep, TURN, vec } from "../maths";
import type { Knot, Pen } from "./pen";
import { type Burst, flare, FLAME, knots, SOOT, SPARK, sparks } from "./strokes";

/** Paler than soot, which would not show against space. */
const SMOKE = glowColor("#77727c");

/** Rolling fire that cools to smoke. */
export function fireball(pen: Pen, { at, radius, color, age, seed }: Burst, count: number): void {
  if (age <= 0 || age >= 1) return;
  const roll = seededRng(seed);
  const puffs = pen.particles(count);
  for (let puff = 0; puff < puffs; puff++) {
    // Outer puffs come first and cool first, so that the hot core is drawn over them.
    const outer = 1 - puff / puffs;
    const cooled = smoothstep(age * (0.8 + outer * 1.5), 0.15, 0.95);
    const growth = 0.25 + easeOut(age * 1.6) * 0.75;
    const knot = {
      at: offset(at, anyDirection(roll), radius * growth * (0.12 + outer * 0.62)),
      radius: radius * growth * (0.5 + roll() * 0.3),
      color: color.clone().lerp(SOOT, cooled),
      power: 1 - smoothstep(age, 0.45, 1),
      heat: (1 - cooled) * (1.25 - outer * 0.85),
    };
    pen.puff(knot, roll() + age * 0.008);
  }
}

export function shockwave(pen: Pen, { at, radius, color, age, seed }: Burst, axis: Vector3): void {
  if (age <= 0 || age >= 1) return;
  const span = radius * easeOut(age);
  const fade = (1 - age) ** 2;
  // Its brightness varies round the rim, as that of thrown gas would.
  const rim = (share: number, width: number, power: number): Knot[] =>
    knots(48, (turn) => {
      const gust = 0.7 + Math.sin(turn * TURN * 3 + seed) * Math.sin(turn * TURN * 7) * 0.45;
      return {
        at: offset(at, around(axis, turn * TURN), span * share),
        radius: radius * width * gust,
        color,
        power: power * fade * gust,
      };
    });
  pen.ribbon(rim(1, 0.035, 2.2));
  pen.ribbon(rim(0.9, 0.2, 0.8));
}

/** Flash, fire, sparks and a ring. */
export function explosion(pen: Pen, burst: Burst): void {
  const { at, radius, color, age } = burst;
  if (age <= 0 || age >= 1) return;
  const flash = Math.max(0, 1 - age * 3.5);
  fireball(pen, burst, 14);
  sparks(pen, { ...burst, radius: radius * 2.4, age: age * 1.3 }, 44);
  shockwave(
    pen,
    { ...burst, radius: radius * 2.1, age: age * 1.5 },
    pen
      .facing(at)
      .add(vec(0.5, 1.7, 0))
      .normalize(),
  );
  if (pen.flashes) flare(pen, at, radius * 1.7, color, flash);
  pen.shine(at, radius, color, 14 * (1 - age) ** 2);
}

/** A hit on a shield: a cold flash, and sparks thrown back at the shooter. */
export function fieldHit(pen: Pen, burst: Burst, back: Vector3): void {
  const { at, radius, color, age } = burst;
  if (age <= 0 || age >= 1) return;
  flare(pen, at, radius * 1.5, color, 1.2 * (1 - age) ** 2);
  sparks(pen, { ...burst, radius: radius * 1.7 }, 26, back);
  pen.shine(at, radius, color, 8 * (1 - age) ** 2);
}

/** A hit on the hull: fire, smoke and molten spray. */
export function hullHit(pen: Pen, burst: Burst, back: Vector3): void {
  const { at, radius, age } = burst;
  if (age <= 0 || age >= 1) return;
  fireball(pen, { ...burst, at: offset(at, back, radius * age * 0.6), color: FLAME }, 7);
  flare(pen, at, radius * 1.3, SPARK, Math.max(0, 1 - age * 3));
  sparks(pen, { ...burst, radius: radius * 2.4, age: age * 1.2 }, 34, back.clone().multiplyScalar(0.6));
  pen.shine(at, radius, FLAME, 10 * (1 - age) ** 2);
}

/** Hull damage that keeps smoking. With `flame` above 0 it burns too. `age` may grow without end. */
export function smoulder(
  pen: Pen,
  { at, radius, color, age, seed }: Burst,
  wind: Vector3,
  flame: number,
): void {
  const roll = seededRng(seed);
  const puffs = pen.particles(12);
  for (let puff = 0; puff < puffs; puff++) {
    const way = 1 - (puff + 1 - ((age * puffs) % 1)) / puffs;
    const own = seededRng(seed + puff + Math.floor(age * puffs));
    const burning = flame * (1 - smoothstep(way, 0.05, 0.5));
    const knot = {
      at: offset(at, wind, radius * way * 5).addScaledVector(anyDirection(own), radius * way * 0.5),
      radius: radius * (0.55 + way * 1.1),
      color: SMOKE.clone().lerp(color, burning),
      power: smoothstep(way, 0, 0.06) * (1 - way * way) * 0.85,
      heat: burning,
    };
    pen.puff(knot, own());
  }
  pen.orb(at, radius * 1.2, color, 0.7 + Math.sin(age * 40 + roll() * 9) * 0.2);
}
