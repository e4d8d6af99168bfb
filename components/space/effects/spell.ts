import type { Color, Vector3 } from "three";
import { range } from "@/lib/engine/core/list";
import type { Vessel } from "../craft/vessel";
import { offset, seededRng, vec } from "../maths";
import type { SpaceScene } from "../space-scene";
import type { Pen } from "./pen";
import { lightning } from "./strokes";

/** An effect on one vessel, at one moment. */
interface Spell {
  vessel: Vessel;
  foe: Vessel;
  /** What casts it: the vessel itself, or an escort or system of it. */
  source: Vessel;
  scene: SpaceScene;
  color: Color;
  /** From 0 to 1. */
  progress: number;
}

export type Aura = (pen: Pen, spell: Spell) => void;

export function deckAxis(vessel: Vessel): Vector3 {
  return vec(0, 1, 0).applyQuaternion(vessel.quaternion);
}

export function tint(vessel: Vessel, color: Color, strength: number): void {
  vessel.aura.add(color.clone().convertSRGBToLinear().multiplyScalar(strength));
}

/** Arcs that crawl over the hull. */
export function crackle(pen: Pen, vessel: Vessel, color: Color, arcs: number, power: number): void {
  const roll = seededRng(Math.floor(pen.time * (pen.flashes ? 9 : 1)));
  // Lifted towards the viewer, or the hull would hide most of each arc.
  const overHull = (): Vector3 =>
    offset(vessel.anyHullPoint(roll), pen.facing(vessel.position), vessel.unit * (2 + vessel.bulk));
  for (const arc of range(arcs)) {
    const stroke = { radius: vessel.unit * 0.1, color, power: power * 2.2 };
    lightning(pen, overHull(), overHull(), stroke, roll() * 1e6 + arc, 0.22);
  }
}
