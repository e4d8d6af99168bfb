import {
  type BufferGeometry,
  IcosahedronGeometry,
  type IUniform,
  Mesh,
  ShaderMaterial,
  type Vector3,
} from "three";
import { range } from "@/lib/engine/core/list";
import { geometryOf } from "../materials";
import { anyDirection, type Random, seededRng, offset, vec } from "../maths";

const DISTANCE = 120;
/** The arc, in radians, that the belt covers. */
const ARC = 0.72;

const vertexShader = /* glsl */ `
  attribute float haze;
  uniform vec3 sun, sunColor, cool;
  varying vec4 vColor, vClip;
  void main() {
    vec3 ray = normalize(position), light = normalize(normalize(sun - ray) + ray * .1);
    vec3 lit = sunColor * .55 * pow(max(dot(normal, light), 0.), 1.6) + cool * .22 * max(-dot(normal, light), 0.);
    vColor = vec4(vec3(.006, .006, .012) + lit, haze);
    gl_Position = vClip = projectionMatrix * vec4(mat3(viewMatrix) * position, 1.);
  }`;

const fragmentShader = /* glsl */ `
  uniform sampler2D nebula;
  varying vec4 vColor, vClip;
  void main() {
    vec3 gas = texture2D(nebula, vClip.xy / vClip.w * .5 + .5).rgb;
    gl_FragColor = vec4(sqrt(mix(vColor.rgb, gas * gas * .8, vColor.a)), 1.);
  }`;

/** The corners of a ball with chips cut off it and craters pressed in. */
export function chippedRock(roll: Random, detail: number): Vector3[] {
  const stretch = anyDirection(roll);
  const cuts = range(22).map(() => ({ facing: anyDirection(roll), depth: 0.66 + roll() * 0.3 }));
  const craters = range(14).map(() => ({ centre: anyDirection(roll), width: 0.15 + roll() * 0.3 }));
  const ball = new IcosahedronGeometry(1, detail).getAttribute("position");
  return range(ball.count).map((vertex) => {
    const direction = vec().fromBufferAttribute(ball, vertex);
    const point = direction.clone();
    for (const { facing, depth } of cuts)
      point.addScaledVector(facing, Math.min(0, depth - point.dot(facing)));
    for (const { centre, width } of craters) {
      point.multiplyScalar(1 - Math.max(0, 1 - (direction.distanceTo(centre) / width) ** 2) * width * 0.35);
    }
    return point.addScaledVector(stretch, point.dot(stretch) * 0.6);
  });
}

/** A belt of far rocks that starts in one direction and runs round a pole. Small ones fade into the nebula. */
export function createRockBelt(
  belt: { count: number; seed: number; start: Vector3; pole: Vector3 },
  uniforms: Record<string, IUniform>,
): Mesh<BufferGeometry, ShaderMaterial> {
  const roll = seededRng(belt.seed);
  const position: number[] = [];
  const haze: number[] = [];
  for (let rock = 0; rock < belt.count; rock++) {
    const nearness = roll() ** 12;
    const size = (0.001 + roll() * 0.0022 + nearness * 0.017) * DISTANCE;
    const onBelt = belt.start.clone().applyAxisAngle(belt.pole, (0.12 - roll()) * ARC);
    const centre = offset(onBelt, belt.pole, (roll() + roll() - 1) * 0.08).setLength(DISTANCE - nearness * 9);
    for (const corner of chippedRock(roll, nearness > 0.15 ? 9 : 1)) {
      position.push(...offset(centre, corner, size));
      haze.push(0.62 - nearness * 0.45);
    }
  }
  const geometry = geometryOf({ position, haze });
  geometry.computeVertexNormals();
  return new Mesh(geometry, new ShaderMaterial({ uniforms, vertexShader, fragmentShader }));
}
