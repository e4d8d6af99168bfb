import { range } from "@/lib/engine/core/list";
import type { AuraId } from "@/lib/visuals/ids";
import {
  anyDirection,
  around,
  between,
  seededRng,
  easeOut,
  offset,
  smoothstep,
  swell,
  TURN,
  vec,
} from "../maths";
import { fireball } from "./blasts";
import { bastion, chaff, contain, lattice, rampart, wedge } from "./fields";
import {
  cargo,
  drain,
  hatch,
  plot,
  reclaim,
  redline,
  salvage,
  siphon,
  spin,
  strain,
  veins,
} from "./machinery";
import { type Aura, crackle, deckAxis, tint } from "./spell";
import { comet, flare, inflow, line, neon, polygon, ring, sparks } from "./strokes";

const sphere: Aura = (pen, { vessel, color, progress }) => {
  vessel.bubble.ripple(color, offset(vessel.centre(), vessel.forward, 1), progress);
  vessel.bubble.shine(color, swell(progress, 0.3) * (1.3 + Math.sin(progress * TURN * 2.5) * 0.4));
  tint(vessel, color, swell(progress) * 0.2);
  pen.shine(vessel.centre(), vessel.radius, color, swell(progress) * 1.5);
};

const aegis: Aura = (pen, spell) => {
  const { vessel, color, progress } = spell;
  sphere(pen, spell);
  for (const hoop of range(3)) {
    const axis = around(vessel.forward, hoop * 1.05 + progress * 1.5)
      .addScaledVector(vessel.forward, 0.3)
      .normalize();
    const stroke = { radius: vessel.unit * 0.2, color, power: swell(progress, 0.4) * 2.4 };
    comet(pen, vessel.centre(), axis, vessel.radius * 1.12, stroke, [hoop / 3 + progress * 1.4, 0.55]);
  }
};

const guard: Aura = (pen, { vessel, color, progress }) => {
  const roll = seededRng(3);
  vessel.bubble.shine(color, swell(progress, 0.5) * 0.5);
  for (const gun of range(12)) {
    const from = vessel.anyHullPoint(roll);
    const to = offset(
      vessel.centre(),
      anyDirection(roll).add(vessel.forward).normalize(),
      vessel.radius * 1.25,
    );
    const age = progress * 2 - gun / 12;
    const way = age * 3;
    if (way > 0 && way < 1)
      pen.streak(between(from, to, way), between(from, to, way * 0.4), vessel.unit * 0.28, color, 2.6);
    const burst = { at: to, radius: vessel.unit * 2.2, color, age: (way - 1) / 2, seed: gun };
    flare(pen, to, vessel.unit * 1.5, color, swell(burst.age, 0.1));
    sparks(pen, burst, 8);
  }
};

const mend: Aura = (pen, { vessel, color, progress }) => {
  const roll = seededRng(7);
  tint(vessel, color, swell(progress, 0.35) * 1.1);
  for (const weld of range(pen.particles(14))) {
    const at = vessel.anyHullPoint(roll);
    const age = progress * 1.7 - roll() * 0.7;
    const cross = offset(at, vec(0, 1, 0), vessel.unit * (0.6 + age * 2.4));
    const stroke = { radius: vessel.unit * 0.12, color, power: swell(age, 0.3) * 2.2 };
    for (const arm of [vec(0.26, 0, 0), vec(0, 0.26, 0)])
      line(pen, offset(cross, arm, -vessel.unit), offset(cross, arm, vessel.unit), stroke);
    flare(pen, at, vessel.unit * 0.9, color, swell(age * 1.5));
    sparks(pen, { at, radius: vessel.unit * 1.5, color, age, seed: weld }, 5);
  }
};

const plates: Aura = (pen, { vessel, color, progress }) => {
  const roll = seededRng(12);
  tint(vessel, color, swell(progress, 0.5) * 0.7);
  for (let plate = 0; plate < pen.particles(22); plate++) {
    const seat = vessel.anyHullPoint(roll);
    const out = seat.clone().sub(vessel.centre()).normalize().add(deckAxis(vessel)).normalize();
    const age = progress * 1.3 - roll() * 0.3;
    const at = offset(seat, out, vessel.unit * (0.7 + 3.5 * (1 - easeOut(age * 1.3))));
    polygon(pen, at, out, vessel.unit * 0.7, 6, {
      radius: vessel.unit * 0.11,
      color,
      power: swell(age, 0.5) * 2.2,
    });
    pen.orb(at, vessel.unit, color, swell(age, 0.5) * 0.5);
  }
};

const recharge: Aura = (pen, { vessel, color, progress }) => {
  const power = swell(progress, 0.4);
  inflow(
    pen,
    { at: vessel.centre(), radius: vessel.radius * 1.2, color, age: progress * 1.5, seed: 4 },
    30,
    power,
  );
  vessel.bubble.ripple(color, offset(vessel.centre(), deckAxis(vessel), -1), progress);
  tint(vessel, color, power * 0.4);
};

const roll: Aura = (pen, { vessel, color, progress }) => {
  const angleAt = (moment: number): number => smoothstep(moment, 0, 0.9) * TURN;
  const [centre, axis, span] = [vessel.centre(), vessel.forward, vessel.model.box.max.x * vessel.unit];
  for (const wing of [0, Math.PI]) {
    const trail = range(25).map((step) => ({
      at: offset(centre, around(axis, wing + angleAt(progress - step * 0.009)), span).addScaledVector(
        axis,
        -vessel.unit * (1.5 + step * 0.16),
      ),
      radius: vessel.unit * 0.2,
      color,
      power: swell(progress, 0.4) * 2.2 * (1 - step / 24),
    }));
    neon(pen, trail);
  }
  vessel.rotateZ(angleAt(progress));
  vessel.thrust += swell(progress, 0.4) * 0.7;
};

const cloak: Aura = (pen, { vessel, color, progress }) => {
  const hidden = swell(progress, 0.5);
  vessel.veil = Math.max(vessel.veil, hidden * 0.7);
  vessel.thrust *= 1 - hidden;
  tint(vessel, color, hidden * 1.6);
  // Scales of light run from bow to stern, and the hull fades behind them.
  const luck = seededRng(14);
  const front = vessel.radius * (0.9 - progress * 2.2);
  for (let scale = 0; scale < pen.particles(70); scale++) {
    const seat = vessel.anyHullPoint(luck);
    const behind = (seat.clone().sub(vessel.centre()).dot(vessel.forward) - front) / vessel.radius;
    const power = swell(behind + 0.15, 0.2) * hidden * (0.6 + luck() * 1.6);
    if (power <= 0) continue;
    const at = offset(seat, deckAxis(vessel), vessel.unit * (0.5 + behind * 1.2));
    polygon(pen, at, deckAxis(vessel), vessel.unit * 0.42, 6, { radius: vessel.unit * 0.07, color, power });
  }
};

const boost: Aura = (pen, { vessel, color, progress }) => {
  const power = swell(progress, 0.35);
  vessel.thrust += power * 2;
  vessel.push(vessel.forward, power * 1.1);
  for (const { at, radius } of vessel.model.engines)
    flare(pen, vessel.pointAt(at), radius * vessel.unit * 5, vessel.glow, power);
  const luck = seededRng(9);
  for (let streak = 0; streak < pen.particles(54); streak++) {
    const beside = offset(
      vessel.centre(),
      around(vessel.forward, luck() * TURN),
      vessel.radius * (0.45 + luck() * 1.1),
    );
    const way = (luck() + progress * 2.5) % 1;
    const head = offset(beside, vessel.forward, vessel.radius * (2.2 - way * 3.4));
    pen.streak(
      head,
      offset(head, vessel.forward, vessel.radius * 0.8),
      vessel.unit * 0.08,
      color,
      power * 2.2 * Math.sin(way * Math.PI),
    );
  }
};

const surge: Aura = (pen, { vessel, color, progress }) => {
  const power = swell(progress, 0.3);
  crackle(pen, vessel, color, 5, power);
  tint(vessel, color, power * 0.4);
  inflow(pen, { at: vessel.centre(), radius: vessel.radius * 1.1, color, age: progress, seed: 6 }, 18, power);
};

const lock: Aura = (pen, { vessel, foe, color, progress }) => {
  const [centre, power] = [foe.centre(), swell(progress, 0.55)];
  const axis = pen.facing(centre);
  const span = foe.radius * (1.5 - easeOut(progress * 1.8) * 0.75);
  const stroke = { radius: foe.unit * 0.17, color, power: power * 2.6 };
  const spin = (1 - easeOut(progress * 1.8)) * 0.4;
  line(pen, vessel.muzzle(0), centre, { ...stroke, radius: vessel.unit * 0.06, power: power * 1.6 });
  ring(pen, centre, axis, span * 0.4, { ...stroke, power });
  for (const quarter of [0, 0.25, 0.5, 0.75]) {
    ring(pen, centre, axis, span, stroke, [quarter + spin + 0.04, quarter + spin + 0.21]);
    const out = around(axis, (quarter + spin) * TURN);
    line(pen, offset(centre, out, span * 0.7), offset(centre, out, span * 1.2), stroke);
  }
  flare(pen, centre, foe.unit * 1.2, color, power);
};

const sweep: Aura = (pen, { vessel, color, progress }) => {
  const [centre, axis, power] = [vessel.centre(), deckAxis(vessel), swell(progress, 0.35)];
  for (const ping of range(3)) {
    const age = progress * 1.4 - ping * 0.2;
    ring(pen, centre, axis, vessel.radius * (0.5 + age * 1.5), {
      radius: vessel.unit * 0.15,
      color,
      power: swell(age) * 2,
    });
  }
  for (const spoke of range(14)) {
    const tip = offset(centre, around(axis, progress * TURN * 1.3 - spoke * 0.05), vessel.radius * 1.5);
    line(pen, centre, tip, {
      radius: vessel.unit * (spoke === 0 ? 0.14 : 0.5),
      color,
      power: power * (spoke === 0 ? 2.4 : 0.4 * (1 - spoke / 14)),
    });
  }
};

const shatter: Aura = (pen, { vessel, color, progress }) => {
  const luck = seededRng(2);
  for (let shard = 0; shard < pen.particles(30); shard++) {
    const out = anyDirection(luck);
    const at = offset(vessel.centre(), out, vessel.radius * (0.75 + easeOut(progress) * 0.5));
    const facing = offset(out, anyDirection(luck), progress * 2).normalize();
    polygon(pen, at, facing, vessel.unit * 0.55, 6, {
      radius: vessel.unit * 0.1,
      color,
      power: swell(progress, 0.1) * 2,
    });
  }
};

const ignite: Aura = (pen, { vessel, color, progress }) => {
  const luck = seededRng(6);
  tint(vessel, color, swell(progress) * 0.4);
  for (const fire of range(5)) {
    const at = offset(vessel.anyHullPoint(luck), vec(0, 1, 0), vessel.unit * progress);
    fireball(pen, { at, radius: vessel.unit * 1.5, color, age: progress * 1.4 - fire * 0.1, seed: fire }, 4);
  }
};

export const AURAS: Record<AuraId, Aura> = {
  sphere,
  aegis,
  guard,
  mend,
  plates,
  recharge,
  roll,
  cloak,
  boost,
  surge,
  lock,
  sweep,
  shatter,
  ignite,
  wedge,
  chaff,
  contain,
  rampart,
  bastion,
  lattice,
  cargo,
  redline,
  spin,
  siphon,
  salvage,
  reclaim,
  plot,
  hatch,
  veins,
  strain,
  drain,
};
