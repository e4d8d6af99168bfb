import { Color, IcosahedronGeometry, type Vector3 } from "three";
import { at, range } from "@/lib/engine/core/list";
import type { Finish } from "../kit/finish";
import type { Kit } from "../kit/kit";
import { lerp, type Triple, TURN, vec } from "../maths";

export const ORIGIN: Triple = [0, 0, 0];
export const UNTURNED: Triple = [0, 0, 0];

/** The same finish in another colour. */
export function dyed(finish: Finish, color: string): Finish {
  return { ...finish, color: new Color(color) };
}

/** Builds parts whose long axis runs from one point to another. `build` is given the distance. */
export function between(kit: Kit, from: Triple, to: Triple, build: (length: number) => void): void {
  const run = vec(...to).sub(vec(...from));
  const length = run.length();
  const turns: Triple = [Math.atan2(-run.y, run.z) / TURN, Math.asin(run.x / length) / TURN, 0];
  kit.turned(from, turns, () => build(length));
}

/** A plain cylinder along the long axis. */
export function drum(
  kit: Kit,
  [front, back]: readonly [front: number, back: number],
  radius: number,
  paint: Finish,
  sides = 8,
): void {
  const steps = [front, back].map((z) => [z, radius, paint] as const);
  kit.tube([0, 0], steps, sides, [paint, paint]);
}

export function strut(kit: Kit, from: Triple, to: Triple, radius: number, paint: Finish): void {
  between(kit, from, to, (length) => drum(kit, [length, 0], radius, paint, 4));
}

/** A lattice girder of square section. */
export function truss(kit: Kit, from: Triple, to: Triple, half: number, paint: Finish): void {
  const bare = { ...paint, panelled: false };
  between(kit, from, to, (length) => {
    const bays = Math.max(1, Math.round(length / (half * 2.4)));
    kit.radial(4, 0, () => {
      strut(kit, [half, half, 0], [half, half, length], half * 0.26, bare);
      for (const bay of range(bays)) {
        const side = bay % 2 === 0 ? half : -half;
        const [near, far] = [(length * bay) / bays, (length * (bay + 1)) / bays];
        strut(kit, [side, half, near], [-side, half, far], half * 0.15, bare);
      }
    });
  });
}

interface Chain {
  links: number;
  length: number;
  /** How each link is turned from the one before, in shares of a turn. */
  bend: Triple;
  /** At the root and at the tip. */
  radii: readonly [root: number, tip: number];
}

/** A curved limb along the long axis. `build` makes one link, from 0 to `length`, given its radius at each end. */
export function chain(
  kit: Kit,
  { links, length, bend, radii }: Chain,
  build: (root: number, tip: number, link: number) => void,
): void {
  const radiusAt = (link: number): number => lerp(...radii, link / links);
  const from = (link: number): void => {
    build(radiusAt(link), radiusAt(link + 1), link);
    if (link + 1 < links) kit.turned([0, 0, length], bend, () => from(link + 1));
  };
  from(0);
}

/** A faceted rock round the origin. `paintOf` is given a number from -1 to 1 that varies smoothly over it. */
export function boulder(kit: Kit, size: Triple, seed: number, paintOf: (grain: number) => Finish): void {
  const grainAt = ({ x, y, z }: Vector3, pitch: number): number =>
    Math.sin(x * pitch + seed) * Math.cos(y * pitch + seed * 2 + z * 2) * 0.6 +
    Math.sin((z + y * 0.4) * pitch * 1.3 + seed * 3) * 0.4;
  const positions = new IcosahedronGeometry(1, 3).getAttribute("position");
  for (const face of range(positions.count / 3)) {
    const corners = range(3).map((corner) => vec().fromBufferAttribute(positions, face * 3 + corner));
    const outline = corners.map((corner) =>
      vec(...size)
        .multiply(corner)
        .multiplyScalar(1 + grainAt(corner, 3) * 0.17 + grainAt(corner, 11) * 0.08),
    );
    kit.surface.face(outline, paintOf(grainAt(at(corners, 0), 5)), 0.9 + Math.sin(face * 7) * 0.15);
  }
}
