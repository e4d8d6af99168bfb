import {
  BufferGeometry,
  Color,
  CustomBlending,
  Float32BufferAttribute,
  type Material,
  type Mesh,
  OneFactor,
  OneMinusSrcColorFactor,
  type ShaderMaterialParameters,
  Vector3,
  Vector4,
} from "three";
import { vec } from "./maths";
import type { Zone } from "./sky/zones";

/** Drawing order. The sky comes after the hulls, so that the pixels they cover are skipped. */
export const LAYERS = { hull: 0, sky: 1, veiledHull: 2, field: 3, smoke: 4, light: 5 } as const;

/** Like additive blending, but overlapping glows roll off instead of clipping to white. */
export const SCREEN_BLEND = {
  transparent: true,
  depthWrite: false,
  forceSinglePass: true,
  blending: CustomBlending,
  blendSrc: OneFactor,
  blendDst: OneMinusSrcColorFactor,
} satisfies ShaderMaterialParameters;

/** Effects are blended straight onto the screen, so their colours stay in display space. */
export function glowColor(css: string): Color {
  return new Color(css).convertLinearToSRGB();
}

export function uniformsOf<T extends object>(values: T): { [K in keyof T]: { value: T[K] } } {
  const entries = Object.entries(values).map(([name, value]: [string, unknown]) => [name, { value }]);
  return Object.fromEntries(entries) as { [K in keyof T]: { value: T[K] } };
}

/** A geometry from one list of numbers for each attribute. Their sizes follow from that of `position`. */
export function geometryOf(
  attributes: Record<string, ArrayLike<number>> & { position: number[] },
  index?: number[],
): BufferGeometry {
  const geometry = new BufferGeometry().setIndex(index ?? null);
  const vertices = attributes.position.length / 3;
  for (const [name, values] of Object.entries(attributes))
    geometry.setAttribute(name, new Float32BufferAttribute(values, values.length / vertices));
  return geometry;
}

export function disposeMeshes(...meshes: Mesh<BufferGeometry, Material>[]): void {
  for (const { geometry, material } of meshes) for (const part of [geometry, material]) part.dispose();
}

/** Draws the picture towards `lens.xy` by `lens.z`. It moves vertices, so it costs no pixel anything. */
export const BEND_GLSL = /* glsl */ `
  uniform vec4 lens; // centre, strength, aspect
  vec4 bend(vec4 clip) {
    vec2 away = clip.xy / clip.w - lens.xy, even = away * vec2(lens.w, 1.);
    vec2 swirl = vec2(-even.y / lens.w, even.x);
    clip.xy += (swirl * .9 - away * .55) * lens.z * exp(-dot(even, even) * 3.5) * clip.w;
    return clip;
  }`;

/** The light, time and distortion that every material in one scene shares. */
export class Lighting {
  readonly uniforms = {
    time: { value: 0 },
    keyDir: { value: vec(-0.56, 0.76, 0.3).normalize() },
    keyColor: { value: new Color() },
    rimDir: { value: vec(0.86, 0, -0.5).normalize() },
    rimColor: { value: new Color() },
    skyColor: { value: new Color() },
    groundColor: { value: new Color() },
    /** One point light, with its reach in `w`, for the brightest effect on screen. */
    flashAt: { value: new Vector4(0, 0, 0, 1) },
    flashColor: { value: new Vector3() },
    lens: { value: new Vector4(0, 0, 0, 1) },
  };

  /** Matches the lights to a zone's sun and nebula. */
  lightFor({ light }: Zone): void {
    this.uniforms.keyColor.value.setRGB(...light.key);
    this.uniforms.rimColor.value.setRGB(...light.rim);
    this.uniforms.skyColor.value.setRGB(...light.sky);
    this.uniforms.groundColor.value.setRGB(...light.ground);
  }
}
