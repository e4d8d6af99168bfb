import { Color } from "three";
import type { Lighting } from "@/components/space/materials";
import type { Triple } from "@/components/space/maths";
import type { Tones } from "./tones";

/** A colour, its strength, and where it comes from: +X is right, +Y up and +Z the viewer's side. */
type Lamp = readonly [color: string, power: number, from?: Triple];

export interface Light {
  key?: Lamp;
  rim?: Lamp;
  fill?: Lamp;
}

/** Hulls always get some light from the viewer's side. A fill below zero takes it away again. */
export const SILHOUETTE: Light = { key: ["#fff", 1.6, [-0.3, 0.5, -0.8]], fill: ["#fff", -0.07] };

/** Hard light from one side, which gives a plain shape depth. */
export const RAKING: Light = { key: ["#fff0e0", 2.6, [-0.82, 0.55, 0.16]], fill: ["#fff", -0.06] };

/** Keeps busy walls from competing with what stands before them. */
export const DIM: Light = { key: ["#c0d0ff", 0.7], rim: ["#fff", 0.25], fill: ["#fff", -0.03] };

/** The light that a backcloth throws on what stands before it. */
export function lightOf([, middle, bright]: Tones): Light {
  return { key: ["#fff0e0", 2.7], rim: [bright, 2.2], fill: [middle, 0.35] };
}

export function relight({ uniforms }: Lighting, { key, rim, fill }: Light): void {
  const colorOf = ([color, power]: Lamp): Color => new Color(color).multiplyScalar(power);
  if (key) uniforms.keyColor.value.copy(colorOf(key));
  if (key?.[2]) uniforms.keyDir.value.set(...key[2]).normalize();
  if (rim) uniforms.rimColor.value.copy(colorOf(rim));
  if (rim?.[2]) uniforms.rimDir.value.set(...rim[2]).normalize();
  if (fill) for (const side of [uniforms.skyColor, uniforms.groundColor]) side.value.copy(colorOf(fill));
}
