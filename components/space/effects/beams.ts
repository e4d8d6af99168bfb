import { range } from "@/lib/engine/core/list";
import { around, between, clamp01, heading, offset, smoothstep, swell, TURN } from "../maths";
import type { Shot, Weapon } from "../space-scene";
import type { Pen } from "./pen";
import { flare, inflow, knots, lightning, line, neon, ring } from "./strokes";

/** The share of a beam's flight that it spends charging. */
const CHARGE = 0.7;
const FLICKERS_PER_FLIGHT = 12;

/** Draws the charge at the muzzle, and says how far the beam reaches and how strongly it burns. */
export function charge(pen: Pen, shot: Shot, endsAt: number): { tip: Shot["to"]; power: number } {
  const { from, to, size, color, flight, seed } = shot;
  const fade = 1 - smoothstep(flight, (1 + endsAt) / 2, endsAt);
  inflow(pen, { at: from, radius: size * 3, color, age: flight * 2, seed }, 20, swell(flight, 0.5));
  flare(pen, from, size * 2, color, clamp01(flight / CHARGE) * fade * 1.1);
  pen.shine(from, size * 2, color, clamp01(flight) * fade * 6);
  return {
    tip: between(from, to, clamp01((flight - CHARGE) / (1 - CHARGE))),
    power: flight > CHARGE ? fade : 0,
  };
}

/** One short flash of a thin beam. */
export const pulse: Weapon = ({ pen }, { from, to, size, color, flight }) => {
  const power = swell((flight - 0.2) / 1.1, 0.3);
  const [tail, head] = [
    between(from, to, clamp01(flight * 1.6 - 1.1)),
    between(from, to, clamp01(flight * 1.4 - 0.3)),
  ];
  flare(pen, from, size * 1.2, color, swell(flight, 0.3));
  line(pen, tail, head, { radius: size * 0.17, color, power: power * 3.2 });
  line(pen, tail, head, { radius: size * 0.6, color, power: power * 0.6 });
};

/** A broad, steady beam, wound with two strands. */
export const beam: Weapon = ({ pen }, shot) => {
  const { from, to, size, color, flight } = shot;
  const { tip, power } = charge(pen, shot, 1.9);
  if (power === 0) return;
  line(pen, from, tip, { radius: size * 1.9 * power, color, power: 0.6 });
  line(pen, from, tip, { radius: size * (0.75 + Math.sin(flight * 40) * 0.06) * power, color, power: 2.8 });
  for (const strand of [0, 0.5]) {
    const helix = knots(48, (share) => {
      const out = around(heading(from, to), (share * 4 - flight * 3 + strand) * TURN);
      const at = offset(between(from, tip, share), out, size * 1.1 * Math.sin(share * Math.PI) ** 0.5);
      return { at, radius: size * 0.13, color, power: power * 2 };
    });
    neon(pen, helix);
  }
};

export const ion: Weapon = ({ pen }, shot) => {
  const { from, size, color, flight, seed } = shot;
  const { tip, power } = charge(pen, shot, 1.8);
  if (power === 0) return;
  line(pen, from, tip, { radius: size * 0.3, color, power: power * 2.6 });
  for (const fork of range(3)) {
    const flicker = pen.flashes ? Math.floor(flight * FLICKERS_PER_FLIGHT) : 0;
    lightning(
      pen,
      from,
      tip,
      { radius: size * 0.15, color, power: power * 2.2 },
      seed + fork * 99 + flicker,
      0.06,
    );
  }
};

/** Widening rings that crackle as they go. */
export const wave: Weapon = ({ pen }, { from, to, size, color, flight, seed }) => {
  const axis = heading(from, to);
  flare(pen, from, size * 2, color, swell(flight, 0.15));
  for (const crest of range(4)) {
    const way = flight - crest * 0.13;
    const power = swell(way / 1.35, 0.5) * (1 - crest * 0.2);
    if (power <= 0) continue;
    const [centre, span] = [between(from, to, way), size * (0.6 + way * 3.6)];
    ring(pen, centre, axis, span, { radius: size * 0.2, color, power: power * 2.2 });
    ring(pen, centre, axis, span * 0.9, { radius: size * 0.8, color, power: power * 0.4 });
    const rim = offset(centre, around(axis, crest * 2.4 + Math.floor(flight * 8)), span);
    lightning(pen, centre, rim, { radius: size * 0.1, color, power: power * 2 }, seed + crest, 0.2);
  }
};
