import type { Vector3 } from "three";
import { range } from "@/lib/engine/core/list";
import { around, between, clamp01, easeOut, heading, offset, smoothstep, swell, TURN } from "../maths";
import type { Shot, Weapon } from "../space-scene";
import { fireball, shockwave } from "./blasts";
import {
  broadside,
  flare,
  FLAME,
  knots,
  line,
  neon,
  type Path,
  polyline,
  ring,
  SOOT,
  sparks,
  trail,
  WHITE,
} from "./strokes";

// Weapons that are a craft itself. The arena moves the craft; these draw what surrounds it.

/** How far along its run a ramming craft is. It gathers speed all the way. */
export function ramShare(flight: number): number {
  return clamp01(flight) ** 2;
}

function noseOf({ from, to, flight }: Shot): Vector3 {
  return between(from, to, ramShare(flight));
}

/** A bow wave of burning gas, as on re-entry. */
export const prow: Weapon = ({ pen }, shot) => {
  const { from, to, size, color, flight, seed } = shot;
  const axis = heading(from, to);
  const nose = offset(noseOf(shot), axis, size);
  const power = smoothstep(flight, 0.05, 0.6) * (1 - smoothstep(flight, 1, 1.25));
  for (const rib of range(power > 0 ? 12 : 0)) {
    const out = around(axis, (rib / 12) * TURN);
    const length = size * (7 + Math.sin(rib * 5 + flight * 20) * 1.5);
    const flame = knots(8, (share) => ({
      at: offset(nose, axis, -length * share ** 2).addScaledVector(out, size * 4.2 * share),
      radius: size * (0.35 + share * 0.5),
      color: color.clone().lerp(FLAME, share),
      power: power * 1.7 * (1 - share),
    }));
    pen.ribbon(flame);
  }
  flare(pen, nose, size * 2.6, color, power);
  pen.shine(nose, size * 3, color, power * 8);
  for (const wave of range(2))
    shockwave(
      pen,
      { at: to, radius: size * (9 - wave * 3), color, age: flight - 1 - wave * 0.1, seed },
      axis,
    );
  sparks(pen, { at: to, radius: size * 10, color, age: flight - 1, seed }, 40);
};

/** A row of chevrons gives the heading, and the craft follows it in flames. */
export const scuttle: Weapon = ({ pen }, shot) => {
  const { from, to, size, color, flight, seed } = shot;
  const [axis, side, head] = [heading(from, to), broadside(pen, from, to), ramShare(flight)];
  for (const mark of range(7)) {
    const place = (mark + 1) / 7.5;
    const tip = between(from, to, place);
    const arm = (lean: number): Vector3 => offset(tip, axis, -size * 1.3).addScaledVector(side, lean * size);
    const power = place > head ? smoothstep(flight, mark * 0.03, mark * 0.03 + 0.08) * 2.6 : 0;
    polyline(pen, [arm(-1), tip, arm(1)], { radius: size * 0.24, color, power });
  }
  const fade = 1 - smoothstep(flight, 1, 1.7);
  const smoke = knots(16, (share) => ({
    at: offset(between(from, to, share * head), axis, -size * 2.4),
    radius: size * (1.5 - share * 0.6),
    color: SOOT.clone().lerp(FLAME, share ** 2),
    power: fade * share * smoothstep(flight, 0.1, 0.4),
    heat: share ** 3 * fade,
  }));
  pen.vapour(smoke, flight);
  const stern = offset(noseOf(shot), axis, -size * 2.4);
  if (flight < 1) fireball(pen, { at: stern, radius: size * flight * 0.8, color: FLAME, age: 0.2, seed }, 3);
};

/** A striped zigzag that ends in a barb. */
export const sting: Weapon = ({ pen }, shot) => {
  const { from, to, size, color, flight, seed } = shot;
  const [side, head] = [broadside(pen, from, to), ramShare(flight)];
  const path: Path = (share) =>
    offset(
      between(from, to, share),
      side,
      size * 0.6 * Math.asin(Math.sin(share * TURN * 5)) * (1 - share * 0.6),
    );
  const fade = 1 - smoothstep(flight, 1, 1.6);
  const stripes = knots(60, (share) => ({
    at: path(share * Math.max(0.001, head)),
    radius: size * 0.26,
    color,
    power: fade * (0.4 + share * 0.6) * (Math.sin(share * head * 70) > -0.4 ? 3 : 0.8),
  }));
  neon(pen, stripes);
  flare(pen, from, size, color, swell(flight, 0.3));
  if (flight < 1)
    pen.streak(noseOf(shot), offset(noseOf(shot), heading(to, from), size * 3), size * 0.45, color, 3);
  flare(pen, to, size * 2.6, color, swell(flight - 1, 0.08) * 1.2);
  sparks(pen, { at: to, radius: size * 4, color, age: flight - 1, seed }, 10);
};

/** It pings faster as it closes, then bursts in a star of spikes. */
export const mine: Weapon = ({ pen }, shot) => {
  const { from, to, size, color, flight } = shot;
  const at = noseOf(shot);
  const axis = pen.facing(at);
  if (flight < 1) {
    for (const ping of [0, 0.5]) {
      const age = (flight * (1.5 + flight * 2) + ping) % 1;
      ring(pen, at, axis, size * (1.2 + age * 3), { radius: size * 0.13, color, power: (1 - age) * 2.6 });
    }
    trail(
      pen,
      (share) => between(from, to, share),
      [0, ramShare(flight)],
      { radius: size * 0.3, color, power: 1.2 },
      2,
    );
    return flare(pen, at, size * 1.6, color, flight);
  }
  const age = clamp01(flight - 1);
  for (const spike of range(14)) {
    const out = around(axis, (spike / 14) * TURN);
    const reach = size * (spike % 2 ? 4.5 : 7.5) * easeOut(age * 2);
    pen.streak(offset(to, out, reach * age), offset(to, out, reach), size * 0.7, color, 3 * (1 - age));
    line(pen, offset(to, out, reach * 0.85), offset(to, out, reach), {
      radius: size * 0.14,
      color: WHITE,
      power: 2 * (1 - age),
    });
  }
};
