import { MathUtils, Vector3 } from "three";
import { random, type Rng } from "@/lib/engine/core/rng";

export const TURN = Math.PI * 2;
export const { lerp, smoothstep } = MathUtils;

export type Triple = readonly [number, number, number];
/** Each call gives the next number in [0, 1). */
export type Random = () => number;

const WARM_UP_ROLLS = 10;

/** The same seed always gives the same numbers, so a ship or a spray of sparks needs no stored state. */
export function seededRng(seed: number): Random {
  const rng: Rng = [0x9e3779b9 | 0, seed | 0, 0x243f6a88, 1];
  for (let roll = 0; roll < WARM_UP_ROLLS; roll++) random(rng);
  return () => random(rng);
}

export function vec(x = 0, y = 0, z = 0): Vector3 {
  return new Vector3(x, y, z);
}

export function between(from: Vector3, to: Vector3, share: number): Vector3 {
  return from.clone().lerp(to, share);
}

export function offset(from: Vector3, direction: Vector3, distance: number): Vector3 {
  return from.clone().addScaledVector(direction, distance);
}

export function heading(from: Vector3, to: Vector3): Vector3 {
  return to.clone().sub(from).normalize();
}

export function anyDirection(roll: Random): Vector3 {
  return vec().setFromSphericalCoords(1, Math.acos(roll() * 2 - 1), roll() * TURN);
}

/** The unit vector at an angle round an axis. */
export function around(axis: Vector3, angle: number): Vector3 {
  const across = vec(0.01, 1, 0.02).cross(axis).normalize();
  const up = axis.clone().cross(across);
  return across.multiplyScalar(Math.cos(angle)).addScaledVector(up, Math.sin(angle));
}

export function clamp01(value: number): number {
  return MathUtils.clamp(value, 0, 1);
}

/** Fast at first, then settling. */
export function easeOut(progress: number): number {
  return 1 - (1 - clamp01(progress)) ** 3;
}

/** Rises from 0 to 1 at `peak`, and is back at 0 when progress reaches 1. */
export function swell(progress: number, peak = 0.2): number {
  return smoothstep(progress, 0, peak) * (1 - smoothstep(progress, peak, 1));
}
