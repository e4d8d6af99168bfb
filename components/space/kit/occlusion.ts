import type { Vector3 } from "three";
import { at, range } from "@/lib/engine/core/list";
import { vec } from "../maths";

const GRID = 128;
const CELL = 0.13;
const FILL_STEP = 0.09;
const REACH = 1.1;
/** Rays start this far off the surface, clear of its own voxels. */
const CLEARANCE = 0.2;
const GOLDEN_ANGLE = Math.PI * (3 - Math.sqrt(5));
const RAY_COUNT = 22;
const RAYS = range(RAY_COUNT).map((ray) =>
  vec().setFromSphericalCoords(1, Math.acos(1 - (2 * ray + 1) / RAY_COUNT), ray * GOLDEN_ANGLE),
);

function voxelAt({ x, y, z }: Vector3): number {
  const middle = GRID / 2;
  return (((x / CELL + middle) | 0) * GRID + ((y / CELL + middle) | 0)) * GRID + ((z / CELL + middle) | 0);
}

function voxelise(positions: number[], index: number[]): Uint8Array {
  const solid = new Uint8Array(GRID ** 3);
  const [origin, sideU, sideV, point] = [vec(), vec(), vec(), vec()];
  for (let corner = 0; corner < index.length; corner += 3) {
    origin.fromArray(positions, at(index, corner) * 3);
    sideU.fromArray(positions, at(index, corner + 1) * 3).sub(origin);
    sideV.fromArray(positions, at(index, corner + 2) * 3).sub(origin);
    const stepU = 1 / (Math.floor(sideU.length() / FILL_STEP) + 1);
    const stepV = 1 / (Math.floor(sideV.length() / FILL_STEP) + 1);
    for (let u = 0; u <= 1; u += stepU) {
      for (let v = 0; u + v <= 1; v += stepV) {
        solid[voxelAt(point.copy(origin).addScaledVector(sideU, u).addScaledVector(sideV, v))] = 1;
      }
    }
  }
  return solid;
}

/** How much open sky each vertex sees, from 0 to 1, by short rays through a voxel copy of the mesh. */
export function bakeOcclusion(positions: number[], normals: number[], index: number[]): number[] {
  const solid = voxelise(positions, index);
  const [start, normal, point] = [vec(), vec(), vec()];
  return range(positions.length / 3).map((vertex) => {
    normal.fromArray(normals, vertex * 3);
    start.fromArray(positions, vertex * 3).addScaledVector(normal, CLEARANCE);
    let open = 0;
    let total = 0;
    for (const ray of RAYS) {
      const weight = ray.dot(normal);
      if (weight < 0.1) continue;
      let distance = 0.05;
      while (distance < REACH && !solid[voxelAt(point.copy(start).addScaledVector(ray, distance))]) {
        distance += CELL;
      }
      open += weight * Math.min(1, distance / REACH);
      total += weight;
    }
    return total > 0 ? open / total : 1;
  });
}
