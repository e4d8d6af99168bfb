import { type BufferGeometry, Mesh, ShaderMaterial } from "three";
import type { Glow } from "../kit/kit";
import { BEND_GLSL, geometryOf, glowColor, LAYERS, type Lighting, SCREEN_BLEND } from "../materials";
import { TURN } from "../maths";

const RINGS = 5;
const SIDES = 10;
/** Nested cones, measured in nozzle radii. */
const CONES = [
  { width: 1.35, length: 9, heat: 0 },
  { width: 0.66, length: 5.5, heat: 1 },
];

const vertexShader = /* glsl */ `
  attribute vec3 plume; // share of the length, heat, full length
  uniform float thrust;
  varying vec3 vPlume;
  ${BEND_GLSL}
  void main() {
    vec4 point = modelViewMatrix * vec4(position.xy, position.z - plume.x * plume.z * thrust, 1.);
    vec3 axis = normalize(normalMatrix[2]), eye = normalize(-point.xyz);
    vPlume = vec3(plume.xy, dot(normalize(normalMatrix * normal), normalize(eye - axis * dot(eye, axis))));
    gl_Position = bend(projectionMatrix * point);
  }`;

const fragmentShader = /* glsl */ `
  uniform vec3 color;
  uniform float time;
  varying vec3 vPlume;
  void main() {
    float facing = vPlume.z * vPlume.z, fade = 1. - vPlume.x;
    float diamonds = abs(fract(vPlume.x * 4. - time * 3.) - .5);
    float glow = facing * facing * fade * (1. + diamonds * .9 * vPlume.y);
    gl_FragColor = vec4(min(mix(color * fade * .95, color * .5 + .65, vPlume.y) * glow, 1.), 0.);
  }`;

function cones(engines: readonly Glow[]): BufferGeometry {
  const columns = { position: [] as number[], normal: [] as number[], plume: [] as number[] };
  const index: number[] = [];
  for (const { at, radius } of engines) {
    for (const { width, length, heat } of CONES) {
      for (let ring = 0; ring <= RINGS; ring++) {
        const along = ring / RINGS;
        const spread = radius * width * (1 - along) ** 0.8 * (0.9 + along);
        const first = columns.position.length / 3;
        for (let side = 0; side < SIDES; side++) {
          const [x, y] = [Math.cos((side / SIDES) * TURN), Math.sin((side / SIDES) * TURN)];
          columns.position.push(at.x + x * spread, at.y + y * spread, at.z);
          columns.normal.push(x, y, 0);
          columns.plume.push(along, heat, radius * length);
          const [here, next] = [first + side, first + ((side + 1) % SIDES)];
          if (ring < RINGS) index.push(here, next + SIDES, next, here, here + SIDES, next + SIDES);
        }
      }
    }
  }
  return geometryOf(columns, index);
}

/** All of a craft's exhaust in one draw call: cones that fade towards their outline. */
export function createPlumes(
  engines: readonly Glow[],
  color: string,
  thrust: { value: number },
  lighting: Lighting,
): Mesh<BufferGeometry, ShaderMaterial> {
  const uniforms = { ...lighting.uniforms, thrust, color: { value: glowColor(color) } };
  const material = new ShaderMaterial({ ...SCREEN_BLEND, uniforms, vertexShader, fragmentShader });
  return Object.assign(new Mesh(cones(engines), material), {
    frustumCulled: false,
    renderOrder: LAYERS.field,
  });
}
