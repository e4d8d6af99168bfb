import { type BufferGeometry, Sphere, type Vector3, Box3 } from "three";
import { range } from "@/lib/engine/core/list";
import { vec } from "../maths";
import { createPalette, type Palette, type Scheme } from "./finish";
import { type Glow, Kit } from "./kit";

/** Paint seen from above, in ship units, repeated to port and starboard. */
export type Marking =
  /** A band from `x[0]` to `x[1]` and `z[0]` to `z[1]`, whose outer end is moved ahead by `sweep`. */
  | { color: string; x: readonly [number, number]; z: readonly [number, number]; sweep?: number }
  | { color: string; text: string; at: readonly [x: number, z: number]; height: number };

export interface Blueprint {
  scheme: Scheme;
  /** The paint of an opponent's copy. */
  rivalScheme?: Scheme;
  build(kit: Kit, palette: Palette): void;
  livery?(scheme: Scheme): Marking[];
}

export interface Model {
  scheme: Scheme;
  geometry: BufferGeometry;
  markings: Marking[];
  engines: Glow[];
  lamps: Glow[];
  muzzles: Vector3[];
  /** Points spread over the hull, for framing it and for placing sparks. */
  samples: Vector3[];
  box: Box3;
  sphere: Sphere;
}

const SAMPLE_STRIDE = 7;

export function buildModel(blueprint: Blueprint, scheme: Scheme = blueprint.scheme): Model {
  const kit = new Kit(createPalette(scheme));
  blueprint.build(kit, kit.palette);
  const geometry = kit.surface.toGeometry();
  const positions = geometry.getAttribute("position");
  const points = range(positions.count).map((vertex) => vec().fromBufferAttribute(positions, vertex));
  return {
    scheme,
    geometry,
    markings: blueprint.livery?.(scheme) ?? [],
    engines: kit.engines,
    lamps: kit.lamps,
    muzzles: kit.muzzles,
    samples: points.filter((_, vertex) => vertex % SAMPLE_STRIDE === 0),
    box: new Box3().setFromPoints(points),
    sphere: new Sphere().setFromPoints(points),
  };
}
