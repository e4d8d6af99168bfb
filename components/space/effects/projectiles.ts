import { range } from "@/lib/engine/core/list";
import type { OrdnanceId } from "@/lib/visuals/ids";
import { glowColor } from "../materials";
import {
  anyDirection,
  around,
  between,
  clamp01,
  seededRng,
  heading,
  offset,
  smoothstep,
  swell,
  TURN,
  vec,
} from "../maths";
import type { Shot, SpaceScene, Weapon } from "../space-scene";
import { explosion, fireball } from "./blasts";
import type { Pen } from "./pen";
import { flare, inflow, knots, line, neon, type Path, polygon, ring, SOOT } from "./strokes";

const EXHAUST = glowColor("#d4d8ea");

export function muzzleFlash(pen: Pen, { from, size, color, flight }: Shot): void {
  const power = 1 - clamp01(flight * 1.8);
  flare(pen, from, size * 1.5, color, power * 1.2);
  pen.shine(from, size * 1.5, color, power * 6);
}

/** A flight path that curves upwards and to one side, by a share of its length. */
export function arc({ from, to }: Shot, lift: number): Path {
  const bow = around(heading(from, to), TURN * 0.2).multiplyScalar(from.distanceTo(to) * lift);
  return (share) => between(from, to, share).addScaledVector(bow, 4 * share * (1 - share));
}

/** Flies a model along a path, with flame behind it that cools to a trail of smoke. */
export function rocket(scene: SpaceScene, shot: Shot, model: OrdnanceId, path: Path, spin: number): void {
  const { size, color, flight } = shot;
  const head = Math.min(1, flight) ** 1.2;
  const fade = 1 - smoothstep(flight, 1, 1.7);
  const trail = knots(22, (share) => {
    const hot = flight < 1 ? smoothstep(share, 0.68, 1) : 0;
    const radius = size * (0.55 + (flight - share * head) * 1.3);
    const power = fade * smoothstep(share, 0, 0.25) * 0.9;
    return {
      at: path(share * Math.max(0.001, head - 0.03)),
      radius,
      color: EXHAUST.clone().lerp(color, hot),
      power,
      heat: hot,
    };
  });
  scene.pen.vapour(trail, 0);
  muzzleFlash(scene.pen, shot);
  if (flight >= 1) return;
  const direction = heading(path(head), path(head + 0.01));
  scene.fly(model, path(head), direction, size * 0.46 * smoothstep(flight, -0.15, 0.2), flight * spin);
  flare(scene.pen, offset(path(head), direction, -size * 2.1), size * 1.3, color, 0.9);
}

export const bolt: Weapon = ({ pen }, shot) => {
  const { from, to, size, color, flight, seed } = shot;
  muzzleFlash(pen, shot);
  if (flight >= 1) return;
  const head = between(from, to, flight);
  const tail = between(from, to, Math.max(0, flight - 0.45));
  const body = between(head, tail, 0.45);
  pen.streak(head, body, size * 2.4, color, 0.8);
  pen.streak(head, tail, size * 0.55, color, 1.9);
  pen.streak(head, body, size * 0.9, color, 2.8);
  const roll = seededRng(seed);
  for (let ember = 0; ember < pen.particles(18); ember++) {
    const behind = roll();
    const at = between(head, tail, behind).addScaledVector(anyDirection(roll), size * (0.25 + behind * 0.6));
    pen.streak(at, offset(at, heading(to, from), size * 1.6), size * 0.1, color, 2.2 * (1 - behind));
  }
};

/** A small, fast round, fired in streams. */
export const tracer: Weapon = ({ pen }, shot) => {
  const { from, to, size, color, flight } = shot;
  muzzleFlash(pen, { ...shot, size: size * 0.6, flight: flight * 2.5 });
  if (flight >= 1) return;
  const [head, tail] = [between(from, to, flight), between(from, to, Math.max(0, flight - 0.2))];
  pen.streak(head, tail, size * 0.26, color, 3);
  pen.streak(head, tail, size * 0.7, color, 0.5);
};

/** A shell that bursts beside its target. */
export const flak: Weapon = (scene, shot) => {
  const roll = seededRng(shot.seed);
  const to = offset(shot.to, anyDirection(roll), shot.size * (1.5 + roll() * 3.5));
  tracer(scene, { ...shot, to });
  const burst = { ...shot, at: to, radius: shot.size * 1.7, age: (shot.flight - 1) * 0.55 };
  fireball(scene.pen, burst, 5);
  if (burst.age > 0) flare(scene.pen, to, shot.size * 2, shot.color, 1 - burst.age * 3);
};

export const missile: Weapon = (scene, shot) => rocket(scene, shot, "missile", arc(shot, 0.2), 3);

export const shell: Weapon = (scene, shot) => {
  const path = arc(shot, 0.07);
  rocket(scene, shot, "shell", path, 6);
  for (const drop of range(7)) {
    const shed = 0.3 + drop * 0.09;
    const burst = { ...shot, at: path(shed ** 1.2), radius: shot.size * 1.1, seed: drop };
    fireball(scene.pen, { ...burst, age: (shot.flight - shed - 0.06) * 1.6 }, 3);
  }
};

export const drill: Weapon = (scene, shot) => {
  const { from, to, size, color, flight } = shot;
  rocket(scene, shot, "breaker", arc(shot, 0), 22);
  const head = Math.min(1, flight) ** 1.2;
  for (const blade of [0, 0.5]) {
    const helix = knots(40, (share) => ({
      at: offset(
        between(from, to, share * head),
        around(heading(from, to), (share * head * 5 + blade) * TURN),
        size * 0.8,
      ),
      radius: size * 0.14,
      color,
      power: share * 2 * (1 - smoothstep(flight, 1, 1.4)),
    }));
    neon(scene.pen, helix);
  }
};

/** A torpedo that flies through a row of rings, fading out and back in. */
export const torpedo: Weapon = (scene, shot) => {
  const { from, to, size, color, flight } = shot;
  const direction = heading(from, to);
  muzzleFlash(scene.pen, shot);
  for (const gate of [0.2, 0.4, 0.6, 0.8, 1]) {
    const open = swell(flight - gate + 0.25, 0.25);
    ring(scene.pen, between(from, to, gate), direction, size * (0.8 + open * 1.2), {
      radius: size * 0.25,
      color,
      power: open * 1.8,
    });
  }
  if (flight >= 1) return;
  const head = between(from, to, flight);
  scene.fly("torpedo", head, direction, size * 0.42 * smoothstep(flight, -0.1, 0.15), flight * 4);
  scene.pen.streak(offset(head, direction, -size * 1.5), between(from, head, 0.2), size * 0.8, color, 1.2);
};

/** A small sun: it gathers at the muzzle, crosses slowly and goes off. */
export const nova: Weapon = ({ pen }, shot) => {
  const { from, to, size, color, flight, seed } = shot;
  explosion(pen, { at: to, radius: size * 4.6, color, age: (flight - 1) * 0.9, seed });
  if (flight >= 1) return;
  const way = smoothstep(flight, 0.3, 1.25) / smoothstep(1, 0.3, 1.25);
  const at = between(from, to, way);
  const radius = size * 1.7 * smoothstep(flight, -0.1, 0.4);
  inflow(pen, { at, radius: size * 4, color, age: flight * 3, seed }, 26, 1 - way);
  pen.streak(at, between(from, at, 0.1), radius * 1.4, color, 1.3);
  fireball(pen, { at, radius: radius * 1.5, color, age: 0.12 + flight * 0.08, seed }, 8);
  flare(pen, at, radius * 2.8, color, 1.1);
  pen.shine(at, size * 4, color, 9);
};

/** A wall of hexagons that flies at the target. */
export const ram: Weapon = ({ pen }, { from, to, size, color, flight }) => {
  const axis = heading(from, to);
  const power = smoothstep(flight, 0, 0.2) * (1 - smoothstep(flight, 1, 1.4));
  const at = between(from, to, Math.min(1, flight) ** 2);
  const cell = size * (0.5 + Math.min(flight, 1.4) * 0.6);
  pen.streak(at, between(from, at, 0.2), cell * 3.4, color, power * 0.7);
  for (const index of range(7)) {
    const out = index === 0 ? vec() : around(axis, ((index + 0.5) / 6) * TURN);
    const centre = offset(at, out, cell * 1.85).addScaledVector(axis, -out.length() * cell * 0.4);
    polygon(pen, centre, axis, cell, 6, { radius: size * 0.16, color, power: power * 1.9 });
    pen.orb(centre, cell * 1.2, color, power * 0.45);
  }
  pen.shine(at, size * 3, color, power * 5);
};

/** A drifting cloud of glowing seeds. */
export const spores: Weapon = ({ pen }, { from, to, size, color, flight, seed }) => {
  const roll = seededRng(seed);
  const fade = smoothstep(flight, 0, 0.15) * (1 - smoothstep(flight, 1.1, 1.9));
  for (let spore = 0; spore < pen.particles(30); spore++) {
    const way = clamp01(flight * (1.15 - roll() * 0.45));
    const stray = anyDirection(roll).applyAxisAngle(heading(from, to), flight * 2.5);
    const at = offset(between(from, to, way), stray, size * (0.3 + flight * 2.2) * roll() ** 0.5);
    if (spore % 3 === 0)
      pen.puff(
        {
          at,
          radius: size * (1 + flight * 1.4),
          color: SOOT.clone().lerp(color, 0.4),
          power: fade * 0.6,
          heat: 0.15,
        },
        spore / 7,
      );
    pen.orb(at, size * (0.25 + roll() * 0.4), color, fade * 2.2);
  }
};

/** A slug too fast to see, drawn as its track and the rings that it leaves. */
export const rail: Weapon = ({ pen }, shot) => {
  const { from, to, size, color, flight, seed } = shot;
  const since = (flight - 0.85) / 1.1;
  if (since < 0) {
    inflow(pen, { at: from, radius: size * 2.4, color, age: flight * 2, seed }, 16, flight);
    return flare(pen, from, size * 1.3, color, flight);
  }
  if (since >= 1) return;
  const power = (1 - since) ** 2;
  muzzleFlash(pen, { ...shot, size: size * 1.6, flight: since });
  line(pen, from, to, { radius: size * 0.2, color, power: power * 4 });
  line(pen, from, to, { radius: size * 0.8, color, power: power * 0.5 });
  for (const hoop of range(6)) {
    const span = size * (0.35 + since * 1.6) * (1.3 - hoop * 0.12);
    ring(pen, between(from, to, 0.06 + hoop * 0.15), heading(from, to), span, {
      radius: size * 0.12,
      color,
      power: power * 1.8,
    });
  }
};
