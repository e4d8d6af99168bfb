import type { Vector3 } from "three";
import { at, range } from "@/lib/engine/core/list";
import {
  anyDirection,
  between,
  clamp01,
  easeOut,
  heading,
  offset,
  seededRng,
  smoothstep,
  swell,
  TURN,
} from "../maths";
import type { Weapon } from "../space-scene";
import { charge } from "./beams";
import { shockwave } from "./blasts";
import {
  broadside,
  cornersOf,
  flare,
  knots,
  lightning,
  line,
  neon,
  outline,
  type Path,
  polyline,
  ring,
  sheet,
  trail,
  VOID,
  WHITE,
} from "./strokes";

/** The share of its flight for which a pane stands and cracks. */
const CRACKING = 0.35;

/** A pane of barrier cracks, and its splinters fly. */
export const shards: Weapon = ({ pen }, { from, to, size, color, flight, seed }) => {
  const roll = seededRng(seed);
  const axis = heading(from, to);
  const facing = offset(axis, pen.facing(from), axis.dot(pen.facing(from)) < 0 ? -0.6 : 0.6).normalize();
  const power = smoothstep(flight, 0, 0.12) * (1 - smoothstep(flight, 1.2, 1.7));
  const rim = cornersOf(from, facing, size * 3.6, 9);
  const hub = cornersOf(from, facing, size * 1.5, 9, 0.05);
  const splinters = rim.flatMap((corner, index) => [
    [corner, at(rim, (index + 1) % rim.length), at(hub, index)],
    [from, at(hub, index), at(hub, (index + 1) % hub.length)],
  ]);
  for (const corners of splinters) {
    const middle = corners.reduce((sum, corner, index) => between(sum, corner, 1 / (index + 1)));
    const way = (Math.max(0, flight - CRACKING) / (1 - CRACKING)) * (0.85 + roll() * 0.3);
    const [spin, goal] = [
      anyDirection(roll),
      between(to, offset(to, heading(from, middle), size * 4), roll()),
    ];
    const centre = offset(between(middle, goal, Math.min(1, way)), spin, Math.max(0, way - 1) * size * 5);
    const turned = corners.map((corner) =>
      corner
        .clone()
        .sub(middle)
        .applyAxisAngle(spin, way * 6)
        .add(centre),
    );
    outline(pen, turned, { radius: size * 0.08, color, power: power * 2.2 });
    pen.orb(centre, size * 0.9, color, power * 0.6);
  }
  flare(pen, from, size * 3, WHITE, swell((flight - CRACKING + 0.1) * 2.5, 0.25));
};

/** A wave that swells as it goes, between the two lines of a musician's hairpin. */
export const crescendo: Weapon = ({ pen }, { from, to, size, color, flight, seed }) => {
  const [side, head] = [broadside(pen, from, to), Math.max(0.01, clamp01(flight))];
  const fade = 1 - smoothstep(flight, 1.1, 1.8);
  const across = (share: number, out: number): Vector3 =>
    offset(between(from, to, share), side, out * size * 3.8 * share);
  for (const edge of [-1, 1])
    line(pen, from, across(head, edge * 1.15), { radius: size * 0.1, color: WHITE, power: fade * 1.4 });
  const wave = knots(90, (share) => ({
    at: across(share * head, Math.sin(share * head * TURN * 6 - flight * 9)),
    radius: size * (0.08 + share * head * 0.2),
    color,
    power: fade * 2.6,
  }));
  neon(pen, wave);
  for (const beat of [0.25, 0.5, 0.75, 1]) {
    const burst = {
      at: across(beat, 0),
      radius: size * 8 * beat ** 1.5,
      color,
      age: (flight - beat) * 1.1,
      seed,
    };
    shockwave(pen, burst, pen.facing(burst.at));
  }
};

/** Lightning that leaps from one ball of charge to the next. */
export const chain: Weapon = ({ pen }, { from, to, size, color, flight, seed }) => {
  const side = broadside(pen, from, to);
  const nodes = [0, 2.6, -2.2, 2, 0].map((out, node) =>
    offset(between(from, to, node / 4), side, out * size),
  );
  const flicker = pen.flashes ? Math.floor(flight * 8) * 10 : 0;
  nodes.forEach((node, index) => {
    const power = swell((flight - index / 4 + 0.15) / 1.2, 0.12);
    if (power <= 0) return;
    flare(pen, node, size * 1.5, color, power * 1.2);
    ring(pen, node, pen.facing(node), size * 0.8, { radius: size * 0.08, color, power: power * 2 });
    for (const fork of range(index > 0 ? 2 : 0)) {
      const stroke = { radius: size * (0.2 - fork * 0.1), color, power: power * 3 };
      lightning(pen, at(nodes, index - 1), node, stroke, seed + index * 2 + fork + flicker, 0.16);
    }
  });
};

/** A line that keeps doubling back on itself, in ever larger loops, with its echoes behind it. */
export const loop: Weapon = ({ pen }, { from, to, size, color, flight }) => {
  const [side, axis] = [broadside(pen, from, to), heading(from, to)];
  const path: Path = (share) => {
    const [angle, span] = [share * TURN * 4, size * (0.7 + share * 2.2)];
    return offset(between(from, to, share), axis, Math.sin(angle) * span * 1.5).addScaledVector(
      side,
      (1 - Math.cos(angle)) * span * 0.8,
    );
  };
  const fade = 1 - smoothstep(flight, 1.2, 1.9);
  trail(pen, path, [flight - 1.2, flight], { radius: size * 0.22, color, power: fade * 2.8 }, 90);
  for (const echo of range(4)) {
    const way = flight - echo * 0.09;
    if (way > 0 && way < 1) flare(pen, path(way), size * (1.7 - echo * 0.3), color, 1.1);
    const power = swell((way - 1) * 1.3, 0.1) * 2.4;
    ring(pen, to, pen.facing(to), size * (1.2 + echo * 1.1), { radius: size * 0.14, color, power });
  }
};

/** Packets run down circuit traces, and the target breaks up into blocks. */
export const glitch: Weapon = ({ pen }, { from, to, size, color, flight, seed }) => {
  const side = broadside(pen, from, to);
  const roll = seededRng(seed);
  const fade = 1 - smoothstep(flight, 1, 1.6);
  const square = (centre: Vector3, span: number, power: number): void =>
    outline(pen, cornersOf(centre, pen.facing(centre), span, 4, 1 / 8), {
      radius: size * 0.09,
      color,
      power,
    });
  for (const lane of [-1, 0, 1]) {
    const corners = [from];
    for (const step of range(6)) {
      const out = size * (lane * 1.7 + (roll() - 0.5) * 1.8) * (step < 5 ? 1 : 0.3);
      const ends = [step / 6, Math.min(flight, (step + 1) / 6)];
      if (flight > step / 6)
        corners.push(...ends.map((share) => offset(between(from, to, share), side, out)));
    }
    polyline(pen, corners, { radius: size * 0.14, color, power: fade * 2.2 });
    if (flight < 1) square(at(corners, corners.length - 1), size * 0.6, 3);
  }
  const broken = swell(flight - 1, 0.08) * 1.2;
  const cell = sheet(pen, to, size * 1.1);
  const noise = seededRng(seed + (pen.flashes ? Math.floor(flight * 7) : 0));
  for (const block of range(broken > 0 ? 45 : 0)) {
    const centre = cell((block % 9) - 4, Math.floor(block / 9) - 2);
    const luck = noise();
    if (luck < 0.45) square(centre, size * 0.66, broken * 2);
    if (luck < 0.2) pen.orb(centre, size * 0.8, color, broken * 2);
  }
};

/** A cone of rays meets a lens, and leaves it drawn to a point. */
export const lens: Weapon = ({ pen }, { from, to, size, color, flight }) => {
  const [axis, glass] = [heading(from, to), between(from, to, 0.35)];
  const fade = 1 - smoothstep(flight, 1.2, 2);
  const stroke = { radius: size * 0.1, color, power: fade * 2.2 };
  const span = size * 2.2 * easeOut(flight * 3);
  for (const share of [1, 0.6])
    ring(pen, glass, axis, span * share, { ...stroke, power: stroke.power * share });
  pen.orb(glass, span * 1.2, color, fade * 0.8);
  for (const edge of cornersOf(glass, axis, span, 6, flight * 0.2)) {
    line(pen, from, between(from, edge, clamp01(flight * 2)), { ...stroke, power: fade * 1.2 });
    if (flight > 0.5) line(pen, edge, between(edge, to, clamp01(flight * 2 - 1)), stroke);
  }
  flare(pen, from, size * 1.2, color, fade);
  flare(pen, to, size * 2, color, smoothstep(flight, 0.9, 1) * fade);
};

/** A searchlight finds the target, and a sign of no entry is stamped on it. */
export const toll: Weapon = ({ pen }, { from, to, size, color, flight }) => {
  const fade = 1 - smoothstep(flight, 1.4, 2.15);
  const lit = offset(to, broadside(pen, from, to), size * 8 * (1 - easeOut(flight * 1.3)));
  pen.ribbon(
    knots(4, (share) => ({
      at: between(from, lit, share),
      radius: size * (0.3 + share * 4),
      color,
      power: fade * (1.1 - share * 0.6),
    })),
  );
  flare(pen, from, size * 1.8, color, fade);
  const span = size * (2.4 + 2 * (1 - smoothstep(flight, 0.5, 1)));
  const stroke = { radius: size * 0.26, color, power: smoothstep(flight, 0.5, 1) * fade * 2.6 };
  const sign = sheet(pen, to, span);
  outline(pen, cornersOf(to, pen.facing(to), span, 8, 1 / 16), stroke);
  line(pen, sign(-0.55, 0), sign(0.55, 0), { ...stroke, radius: size * 0.7 });
};

/** More than the gun can hold: a beam that bulges, and throws arcs to every side. */
export const overload: Weapon = ({ pen }, shot) => {
  const { from, to, size, color, flight, seed } = shot;
  const { tip, power } = charge(pen, { ...shot, size: size * 1.5 }, 2.1);
  const roll = seededRng(seed + (pen.flashes ? Math.floor(flight * 11) : 0));
  for (const leak of range(flight < 2 ? 7 : 0)) {
    const root = between(from, tip, roll());
    const stroke = {
      radius: size * 0.1,
      color,
      power: Math.max(power, clamp01(flight) * (2 - flight) * 0.6) * 2.4,
    };
    lightning(pen, root, offset(root, anyDirection(roll), size * 5), stroke, roll() * 1e6 + leak, 0.2);
  }
  if (power === 0) return;
  const girth = (share: number): number =>
    size * power * (0.55 + Math.max(0, Math.sin(share * 16 - flight * 15)) ** 2);
  pen.ribbon(
    knots(48, (share) => ({ at: between(from, tip, share), radius: girth(share) * 2.8, color, power: 0.9 })),
  );
  pen.ribbon(
    knots(48, (share) => ({
      at: between(from, tip, share),
      radius: girth(share) * 1.1,
      color: WHITE,
      power: 2.4,
    })),
  );
  for (const blow of range(3))
    shockwave(
      pen,
      { at: to, radius: size * 7, color, age: (flight - 1 - blow * 0.22) * 1.6, seed },
      heading(from, to),
    );
};

/** Two shuttles cross and cross again, and leave a band of cloth behind them. */
export const weave: Weapon = ({ pen }, { from, to, size, color, flight }) => {
  const [side, head] = [broadside(pen, from, to), clamp01(flight)];
  const fade = 1 - smoothstep(flight, 1.2, 2);
  const across = (share: number, out: number): Vector3 =>
    offset(between(from, to, share), side, out * size * 1.8);
  for (const warp of [-1, -0.33, 0.33, 1])
    line(pen, across(0.05, warp), across(Math.max(0.06, head), warp), {
      radius: size * 0.07,
      color,
      power: fade * 1.6,
    });
  for (const start of [-1, 1]) {
    const thread: Path = (share) =>
      across(share, (start * Math.asin(Math.sin(share * TURN * 3))) / (TURN / 4));
    const turns = range(6)
      .map((turn) => (turn + 0.5) / 6)
      .filter((share) => share < head);
    polyline(pen, [0, ...turns, head].map(thread), { radius: size * 0.13, color, power: fade * 2.4 });
    if (flight < 1) pen.streak(thread(head), thread(Math.max(0, head - 0.05)), size * 0.6, WHITE, 2.6);
  }
};

/** A wall of dark with one bright edge, which sweeps the field and closes like a screen switched off. */
export const blackout: Weapon = ({ pen }, { from, to, size, color, flight }) => {
  const [side, axis] = [broadside(pen, from, to), heading(from, to)];
  const power = smoothstep(flight, 0, 0.15) * (1 - smoothstep(flight, 1.1, 1.4));
  const front = between(from, to, Math.min(1.15, flight));
  const height = size * (2 + Math.min(1, flight) * 7);
  const crest = (share: number, behind: number): Vector3 =>
    offset(front, side, height * (share * 2 - 1)).addScaledVector(
      axis,
      -height * (share * 2 - 1) ** 2 * 0.55 - behind * size,
    );
  for (const behind of range(power > 0 ? 4 : 0)) {
    const band = (share: number): number => Math.sin(share * Math.PI) ** 0.5;
    pen.vapour(
      knots(14, (share) => ({
        at: crest(share * 0.98 + 0.01, 1.5 + behind * 1.8),
        radius: size * 3,
        color: VOID,
        power: power * band(share * 0.98 + 0.01),
      })),
      behind / 4,
    );
    neon(
      pen,
      knots(24, (share) => ({
        at: crest(share, behind * 1.6),
        radius: size * (behind === 0 ? 0.3 : 0.08),
        color,
        power: (power * band(share * 0.98 + 0.01) * 3) / (1 + behind),
      })),
    );
  }
  pen.bend(front, power * 0.12);
  const closing = swell(flight - 1, 0.15);
  const screen = sheet(pen, to, size * 12 * (1 - smoothstep(flight, 1.25, 1.8)) + 0.01);
  line(pen, screen(-1, 0), screen(1, 0), { radius: size * 0.3, color: WHITE, power: closing * 3 });
  flare(pen, to, size * 2, color, closing);
};
