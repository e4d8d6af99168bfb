import type { Color, Object3D } from "three";
import type { Vessel } from "@/components/space/craft/vessel";
import { explosion, smoulder } from "@/components/space/effects/blasts";
import { cage } from "@/components/space/effects/fields";
import type { Pen } from "@/components/space/effects/pen";
import { crackle, tint } from "@/components/space/effects/spell";
import { flare, FLAME, polygon, SPARK, sparks } from "@/components/space/effects/strokes";
import { glowColor } from "@/components/space/materials";
import { around, clamp01, seededRng, easeOut, heading, offset, TURN, vec } from "@/components/space/maths";
import type { ShipState } from "@/lib/engine/combat/types";
import { range } from "@/lib/engine/core/list";
import { CHANGE_COLORS } from "@/lib/visuals/plan";

/** A new fire starts as the hull falls below each of these shares. */
const FIRE_THRESHOLDS = [0.5, 0.3, 0.15];
const CHAIN_BLASTS = 6;
/** Seconds from the killing blow to the blast that breaks the ship. */
const BREAK_AT = 0.55;
export const WRECK_SECONDS = 3;

/** The slow wander of a craft at rest. */
export function drift(vessel: Vessel, time: number, phase: number): void {
  vessel.push(vec(0, 1, 0), Math.sin(time * 0.8 + phase) * 0.13);
  vessel.push(vessel.forward, Math.sin(time * 0.45 + phase * 2) * 0.15);
  vessel.rotateZ(Math.sin(time * 0.55 + phase) * 0.035).rotateX(Math.sin(time * 0.4 + phase * 3) * 0.012);
}

const DUST = glowColor("#a8c8ff");

/** Motes that slide past a craft, so that it seems under way. */
export function drawDust(pen: Pen, { position, quaternion, scale }: Object3D): void {
  const roll = seededRng(8);
  const forward = vec(0, 0, 1).applyQuaternion(quaternion);
  for (let mote = 0; mote < pen.particles(36); mote++) {
    const beside = offset(position, around(forward, roll() * TURN), scale.x * (3 + roll() * 10));
    const way = (roll() + pen.time * (0.06 + roll() * 0.05)) % 1;
    const head = offset(beside, forward, scale.x * (34 - way * 44));
    pen.streak(
      head,
      offset(head, forward, scale.x * 0.9),
      scale.x * 0.06,
      DUST,
      Math.sin(way * Math.PI) * 0.9,
    );
  }
}

function drawFires(pen: Pen, vessel: Vessel, count: number, flame: number, seed: number): void {
  const roll = seededRng(seed);
  const wind = vec(0, 0.75, 0).sub(vessel.forward).normalize();
  for (const wound of range(count)) {
    const at = offset(
      vessel.anyHullPoint(roll).lerp(vessel.centre(), 0.25),
      pen.facing(vessel.position),
      vessel.unit * (1 + vessel.bulk),
    );
    const burst = { at, radius: vessel.unit * 0.8, color: FLAME, seed: wound * 1000 + seed };
    smoulder(pen, { ...burst, age: pen.time * 0.45 }, wind, flame);
    const spits = pen.time * 0.7 + wound * 0.37;
    sparks(
      pen,
      { ...burst, radius: vessel.unit * 2.6, color: SPARK, age: (spits % 1) * 2, seed: Math.floor(spits) },
      12,
    );
  }
}

export function showDamage(pen: Pen, vessel: Vessel, hullShare: number): void {
  vessel.scorch = clamp01((0.7 - hullShare) / 0.7) * 0.8;
  vessel.breakUp = 0;
  const count = FIRE_THRESHOLDS.filter((threshold) => hullShare < threshold).length;
  drawFires(pen, vessel, count, count > 1 ? 1 : 0.4, 21);
}

export function showStatuses(pen: Pen, vessel: Vessel, ship: ShipState): void {
  const color = (status: keyof typeof CHANGE_COLORS): Color => glowColor(CHANGE_COLORS[status]);
  const breath = 1 + Math.sin(pen.time * 2.2) * 0.2;
  if (ship.barrier > 0) vessel.bubble.shine(color("barrier"), 0.62 * breath);
  if (ship.armour > 0) tint(vessel, color("armour"), 0.34 * breath);
  if (ship.evasion > 0) {
    vessel.veil = 0.3 * breath;
    tint(vessel, color("evasion"), 0.22);
  }
  if (ship.nextEnergy > 0) vessel.thrust += 0.6;
  if (ship.nextEnergy < 0) {
    vessel.thrust *= 0.4;
    crackle(pen, vessel, glowColor("#8090ff"), 1, 0.8);
  }
  if (ship.stable > 0) {
    const stroke = { radius: vessel.unit * 0.07, color: color("stable"), power: 1.1 * breath };
    cage(pen, vessel, 1.05, pen.time * 0.02, stroke);
  }
  if (ship.burn > 0) drawFires(pen, vessel, 2, 1.3, 40);
  for (const gun of range(ship.focus > 0 ? 4 : 0))
    flare(pen, vessel.muzzle(gun), vessel.unit * 0.8, color("focus"), breath);
  for (const mirror of range(ship.reflect > 0 ? 6 : 0)) {
    const deck = vec(0, 1, 0).applyQuaternion(vessel.quaternion);
    const at = offset(
      vessel.centre(),
      around(deck, (mirror / 6 + pen.time * 0.06) * TURN),
      vessel.radius * 0.85,
    );
    const stroke = { radius: vessel.unit * 0.11, color: color("reflect"), power: 1.8 };
    polygon(pen, at, heading(vessel.centre(), at), vessel.unit * 0.6, 4, stroke);
    pen.orb(at, vessel.unit * 0.9, stroke.color, 0.6);
  }
}

/** A chain of blasts, one great one, and then pieces that drift and burn. */
export function showWreck(pen: Pen, vessel: Vessel, seconds: number): void {
  const broken = Math.max(0, seconds - BREAK_AT);
  const roll = seededRng(13);
  vessel.scorch = 0.8 + clamp01(seconds) * 0.1;
  vessel.breakUp = easeOut(broken / 2.2) * 0.7 + (1 - Math.exp(-broken / 20)) * 0.6;
  vessel.thrust = 0.3;
  for (const seed of range(CHAIN_BLASTS)) {
    const age = (seconds - (seed * BREAK_AT) / CHAIN_BLASTS) / 0.7;
    explosion(pen, { at: vessel.anyHullPoint(roll), radius: vessel.unit * 1.5, color: FLAME, age, seed });
  }
  explosion(pen, {
    at: vessel.centre(),
    radius: vessel.radius * 0.85,
    color: FLAME,
    age: broken / 1.7,
    seed: 9,
  });
  if (broken > 0.4) drawFires(pen, vessel, 4, 1.2, 21);
}
