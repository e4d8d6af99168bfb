import {
  Color,
  CustomBlending,
  OneFactor,
  OneMinusSrcColorFactor,
  type ShaderMaterialParameters,
} from "three";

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
