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
  TURN,
  vec,
} from "../maths";
import type { Weapon } from "../space-scene";
import { fireball, shockwave } from "./blasts";
import { arc, muzzleFlash, rocket } from "./projectiles";
import {
  broadside,
  cornersOf,
  flare,
  FLAME,
  knots,
  line,
  outline,
  type Path,
  ring,
  sheet,
  SOOT,
  SPARK,
  sparks,
  trail,
  WHITE,
} from "./strokes";

/** A dart that sheds embers, which hang in its wake and rise. */
export const dart: Weapon = (scene, shot) => {
  const { pen } = scene;
  const { size, color, flight, seed } = shot;
  const path = arc(shot, 0.04);
  const roll = seededRng(seed);
  muzzleFlash(pen, { ...shot, size: size * 0.6 });
  for (let ember = 0; ember < pen.particles(46); ember++) {
    const [shed, stray, girth] = [roll(), anyDirection(roll).add(vec(0, 0.9, 0)), 0.25 + roll() * 0.35];
    const age = (flight - shed) / 1.1;
    if (age > 0)
      pen.orb(
        offset(path(shed), stray, size * age * 1.7),
        size * girth,
        ember % 3 ? color : SPARK,
        3 * (1 - age),
      );
  }
  fireball(pen, { at: shot.to, radius: size * 1.2, color, age: flight - 1, seed }, 4);
  if (flight >= 1) return;
  trail(pen, path, [flight - 0.35, flight], { radius: size * 0.3, color, power: 2.6 });
  scene.fly("dart", path(flight), heading(path(flight), path(flight + 0.01)), size * 0.6, flight * 9);
};

/** A missile that casts about in wide loops, while rings of heat close on its target. */
export const seeker: Weapon = (scene, shot) => {
  const { pen } = scene;
  const { from, to, size, color, flight } = shot;
  const path: Path = (share) =>
    offset(
      between(from, to, share),
      around(heading(from, to), share * TURN * 1.6),
      size * 3.2 * Math.sin(clamp01(share) * Math.PI),
    );
  rocket(scene, { ...shot, size: size * 0.85 }, "seeker", path, 5);
  const locked = swell(flight / 1.15, 0.6);
  pen.orb(to, size * 4, color, locked);
  for (const contour of range(3)) {
    const way = (flight * 1.5 + contour / 3) % 1;
    const stroke = { radius: size * 0.14, color: color.clone().lerp(SPARK, way), power: locked * way * 2.6 };
    ring(pen, to, pen.facing(to), size * (5 - way * 4), stroke);
  }
};

/** A cough of soot, and a tumbling shot of junk. */
export const scrap: Weapon = (scene, shot) => {
  const { pen } = scene;
  const { from, to, size, color, flight, seed } = shot;
  const axis = heading(from, to);
  const roll = seededRng(seed);
  fireball(
    pen,
    { at: offset(from, axis, size * flight * 2), radius: size * 2, color: FLAME, age: flight * 0.9, seed },
    6,
  );
  muzzleFlash(pen, shot);
  sparks(pen, { at: to, radius: size * 8, color, age: flight - 1, seed }, 30, axis);
  if (flight >= 1) return;
  scene.fly("scrap", between(from, to, flight), axis, size * (0.35 + flight * 0.7), flight * 5);
  pen.streak(between(from, to, flight), from, size * 3.4, FLAME, 0.8);
  pen.shine(offset(between(from, to, flight), pen.facing(to), size * 3), size * 4, SPARK, 7);
  for (let bit = 0; bit < pen.particles(22); bit++) {
    const goal = offset(to, anyDirection(roll), size * 4);
    const way = flight * (0.55 + roll() * 0.45);
    const at = between(from, goal, way);
    if (bit % 3 === 0)
      pen.puff({ at, radius: size * (0.5 + way), color: SOOT.clone().lerp(color, 0.4), power: 0.7 }, bit / 9);
    else pen.streak(at, between(from, goal, way * 0.85), size * 0.2, SPARK, 2.6);
  }
};

/** A fan of needles that closes on the target, and bristles there. */
export const needles: Weapon = ({ pen }, { from, to, size, color, flight, seed }) => {
  const roll = seededRng(seed);
  const side = broadside(pen, from, to);
  flare(pen, from, size, color, swell(flight, 0.1));
  for (const needle of range(9)) {
    const goal = offset(to, anyDirection(roll), size * 1.6);
    const path: Path = (share) =>
      offset(between(from, goal, share), side, (needle - 4) * size * 2.6 * share * (1 - share));
    const way = Math.min(1, flight * (1 + roll() * 0.25));
    const power = 1 - smoothstep(flight, 1.4, 2.1);
    pen.streak(path(way), path(Math.max(0, way - 0.14)), size * 0.11, color, power * 3.6);
    pen.orb(path(way), size * 0.3, WHITE, power * 1.4);
  }
};

/** Square gates light in turn, and throw a crate through themselves. */
export const slug: Weapon = (scene, { from, to, size, color, flight }) => {
  const { pen } = scene;
  const axis = heading(from, to);
  const way = Math.min(1, flight) ** 2.2;
  for (const gate of range(5)) {
    const place = 0.04 + gate * 0.09;
    const kick = swell((way - place + 0.06) * 2.5, 0.15);
    const power =
      smoothstep(flight, gate * 0.05, gate * 0.05 + 0.1) *
      (1 - smoothstep(flight, 1, 1.7)) *
      (1.3 + kick * 2);
    const corners = cornersOf(between(from, to, place), axis, size * (1.5 + kick * 0.7), 4, 1 / 8);
    outline(pen, corners, { radius: size * 0.13, color, power });
  }
  if (flight >= 1) return;
  const head = between(from, to, way);
  scene.fly("crate", head, axis, size * 0.42, 0);
  pen.streak(offset(head, axis, -size), between(from, head, 0.3), size * 1.1, color, flight * 1.8);
};

/** Every rocket at once, thrown out in a star before they turn for the target. */
export const salvo: Weapon = ({ pen }, { from, to, size, color, flight, seed }) => {
  const roll = seededRng(seed);
  flare(pen, from, size * 2.4, color, swell(flight, 0.1) * 1.2);
  for (const missile of range(7)) {
    const out = around(heading(from, to), (missile / 7) * TURN);
    const goal = offset(to, anyDirection(roll), size * 2.2);
    const path: Path = (share) =>
      offset(between(from, goal, share ** 1.8), out, size * 17 * share * (1 - share));
    const way = flight * (1.1 - roll() * 0.2);
    const fade = 1 - smoothstep(way, 1, 1.6);
    const smoke = knots(12, (share) => ({
      at: path(share * Math.min(1, way)),
      radius: size * (0.2 + (way - share * Math.min(1, way)) * 0.5),
      color: WHITE.clone().lerp(color, share),
      power: fade * share * 0.7,
    }));
    pen.vapour(smoke, missile / 7);
    trail(pen, path, [way - 0.18, way], { radius: size * 0.2, color, power: 3 }, 6);
    if (way < 1) pen.orb(path(way), size * 0.7, color, 2.4);
    fireball(pen, { at: goal, radius: size * 1.3, color: FLAME, age: way - 1, seed: missile }, 3);
  }
};

/** A shell lobbed high over a marked spot, which goes up in a mushroom cloud. */
export const bombard: Weapon = ({ pen }, shot) => {
  const { from, to, size, color, flight, seed } = shot;
  const up = vec(0, 1, 0);
  const level = offset(up, pen.facing(to), 0.45).normalize();
  const path: Path = (share) => offset(between(from, to, share), up, size * 17 * share * (1 - share));
  muzzleFlash(pen, { ...shot, size: size * 1.8 });
  shockwave(pen, { at: from, radius: size * 4, color, age: flight * 1.6, seed }, heading(from, path(0.1)));
  if (flight < 1) {
    const mark = { radius: size * 0.14, color, power: smoothstep(flight, 0.1, 0.5) * 2.2 };
    const spot = sheet(pen, to, size * (4.5 - flight * 2));
    ring(pen, to, level, size * (6 - flight * 2.5), mark);
    for (const lean of [-1, 1]) line(pen, spot(-1, lean * 0.42), spot(1, -lean * 0.42), mark);
    trail(pen, path, [flight - 0.4, flight], { radius: size * 0.55, color, power: 2 });
    fireball(pen, { at: path(flight), radius: size * 1.3, color, age: 0.2, seed }, 5);
    return flare(pen, path(flight), size * 2, color, 1);
  }
  const age = (flight - 1) / 1.15;
  const height = size * 4.6 * easeOut(age * 1.3);
  for (const rise of [0.15, 0.45, 0.75])
    fireball(pen, { at: offset(to, up, height * rise), radius: size * 1.7, color, age, seed: rise * 20 }, 4);
  for (const [puff, at] of cornersOf(offset(to, up, height), level, height * 0.42, 6).entries())
    fireball(pen, { at, radius: size * 2.2, color, age: age * 0.95, seed: puff }, 4);
  shockwave(pen, { at: to, radius: size * 13, color, age, seed }, level);
};
