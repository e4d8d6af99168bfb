import type { Vector3 } from "three";
import { at } from "@/lib/engine/core/list";
import { between, vec } from "../maths";

export type Quad = readonly [Vector3, Vector3, Vector3, Vector3];

function pointOn([a, b, c, d]: Quad, u: number, v: number): Vector3 {
  return between(a, b, u).lerp(between(d, c, u), v);
}

/** The part of a quad between two corners, given as shares of its width and height. */
export function crop(quad: Quad, u0: number, v0: number, u1: number, v1: number): Quad {
  return [pointOn(quad, u0, v0), pointOn(quad, u1, v0), pointOn(quad, u1, v1), pointOn(quad, u0, v1)];
}

export function inset(quad: Quad, u: number, v: number): Quad {
  return crop(quad, u, v, 1 - u, 1 - v);
}

export function lifted(quad: Quad, height: number): Quad {
  const rise = normalOf(quad).multiplyScalar(height);
  const lift = (corner: Vector3): Vector3 => corner.clone().add(rise);
  return [lift(quad[0]), lift(quad[1]), lift(quad[2]), lift(quad[3])];
}

export function sizeOf(quad: Quad): { width: number; height: number } {
  return {
    width: pointOn(quad, 0, 0.5).distanceTo(pointOn(quad, 1, 0.5)),
    height: pointOn(quad, 0.5, 0).distanceTo(pointOn(quad, 0.5, 1)),
  };
}

export function cornerAfter(corners: readonly Vector3[], index: number): Vector3 {
  return at(corners, (index + 1) % corners.length);
}

export function centreOf(corners: readonly Vector3[]): Vector3 {
  return corners.reduce((sum, corner) => sum.add(corner), vec()).divideScalar(corners.length);
}

export function normalOf(corners: readonly Vector3[]): Vector3 {
  return corners
    .reduce((sum, corner, index) => sum.add(corner.clone().cross(cornerAfter(corners, index))), vec())
    .normalize();
}
