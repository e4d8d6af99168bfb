import {
  CustomBlending,
  DataTexture,
  DoubleSide,
  LinearFilter,
  OneFactor,
  OneMinusSrcAlphaFactor,
  RedFormat,
  RepeatWrapping,
  ShaderMaterial,
} from "three";
import { at, range, sumBy } from "@/lib/engine/core/list";
import { type Lighting, BEND_GLSL, SCREEN_BLEND } from "../materials";
import { seededRng, lerp, smoothstep } from "../maths";

const NOISE_PIXELS = 128;
const OCTAVES = [
  { cells: 8, weight: 0.46 },
  { cells: 16, weight: 0.28 },
  { cells: 32, weight: 0.17 },
  { cells: 64, weight: 0.09 },
];

const vertexShader = /* glsl */ `
  attribute vec3 shape, grain;
  attribute vec4 tint;
  varying vec3 vShape, vGrain;
  varying vec4 vTint;
  ${BEND_GLSL}
  void main() {
    vShape = shape;
    vTint = tint;
    vGrain = grain;
    gl_Position = bend(projectionMatrix * vec4(position, 1.));
  }`;

const LIGHT_FRAGMENT = /* glsl */ `
  varying vec3 vShape;
  varying vec4 vTint;
  void main() {
    float inside = max(1. - length(vShape.xy) / vShape.z, 0.), halo = inside * inside, hot = halo * halo * vTint.a;
    // Capped before it is tinted, or every bright stroke would clip to white from edge to edge.
    float glow = min(halo * .7 * vTint.a + hot, 1.1);
    gl_FragColor = vec4(min(vTint.rgb * glow + hot * hot * .4, 1.), 0.);
  }`;

const SMOKE_FRAGMENT = /* glsl */ `
  uniform sampler2D noise;
  varying vec3 vShape, vGrain;
  varying vec4 vTint;
  void main() {
    float lumps = texture2D(noise, vGrain.xy).r, inside = max(1. - length(vShape.xy) / vShape.z, 0.);
    float body = inside * (lumps * 2.2 - .1), cover = smoothstep(.06, .5, body) * vTint.a;
    float fire = vGrain.z * body * (lumps + .3);
    vec3 color = vTint.rgb * (.3 + lumps * .8 + fire * 2.6) + fire * fire * .35;
    gl_FragColor = vec4(min(color, 1.) * cover, cover * (1. - min(vGrain.z, 1.) * .25));
  }`;

/** Tiling value noise. */
export function noiseTexture(): DataTexture {
  const lattice = range(64 * 64).map(seededRng(11));
  const octave = (x: number, y: number, cells: number): number => {
    const [column, row] = [Math.floor(x * cells), Math.floor(y * cells)];
    const [u, v] = [smoothstep(x * cells - column, 0, 1), smoothstep(y * cells - row, 0, 1)];
    const corner = (right: number, down: number): number =>
      at(lattice, ((column + right) % cells) + ((row + down) % cells) * cells);
    return lerp(lerp(corner(0, 0), corner(1, 0), u), lerp(corner(0, 1), corner(1, 1), u), v);
  };
  const texels = Uint8Array.from(range(NOISE_PIXELS ** 2), (texel) => {
    const [x, y] = [(texel % NOISE_PIXELS) / NOISE_PIXELS, Math.floor(texel / NOISE_PIXELS) / NOISE_PIXELS];
    return 255 * sumBy(OCTAVES, ({ cells, weight }) => octave(x, y, cells) * weight);
  });
  return Object.assign(new DataTexture(texels, NOISE_PIXELS, NOISE_PIXELS, RedFormat), {
    wrapS: RepeatWrapping,
    wrapT: RepeatWrapping,
    magFilter: LinearFilter,
    minFilter: LinearFilter,
    needsUpdate: true,
  });
}

/** Glow without post-processing: a coloured halo round a core that burns white. */
export function lightMaterial({ uniforms }: Lighting): ShaderMaterial {
  return new ShaderMaterial({
    ...SCREEN_BLEND,
    side: DoubleSide,
    uniforms,
    vertexShader,
    fragmentShader: LIGHT_FRAGMENT,
  });
}

/** For smoke, fire and dark shapes, which hide what is behind them. */
export function smokeMaterial({ uniforms }: Lighting, noise: DataTexture): ShaderMaterial {
  return new ShaderMaterial({
    transparent: true,
    depthWrite: false,
    forceSinglePass: true,
    blending: CustomBlending,
    blendSrc: OneFactor,
    blendDst: OneMinusSrcAlphaFactor,
    side: DoubleSide,
    uniforms: { ...uniforms, noise: { value: noise } },
    vertexShader,
    fragmentShader: SMOKE_FRAGMENT,
  });
}
