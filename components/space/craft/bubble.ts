import { type BufferGeometry, Color, IcosahedronGeometry, Mesh, ShaderMaterial, type Vector3 } from "three";
import { at, range } from "@/lib/engine/core/list";
import type { Model } from "../kit/model";
import {
  BEND_GLSL,
  disposeMeshes,
  geometryOf,
  LAYERS,
  type Lighting,
  SCREEN_BLEND,
  uniformsOf,
} from "../materials";
import { vec } from "../maths";
import type { Craft } from "./craft";

const SUBDIVISIONS = 7;
/** How far the bubble stands off the hull's bounding box, in ship units. */
const STAND_OFF = vec(0.9, 2, 1);

const vertexShader = /* glsl */ `
  attribute vec4 cell; // its centre, and 1 on its border
  uniform vec3 hit;
  uniform float ripple, impact, steady, time;
  varying vec4 vCell;
  varying float vRim;
  ${BEND_GLSL}
  void main() {
    vec4 point = modelViewMatrix * vec4(position, 1.);
    float away = distance(cell.xyz, hit), luck = fract(sin(dot(cell.xyz, vec3(12.9, 78.2, 37.7))) * 437.5);
    float near = exp(-away * away * 7.) * impact, ring = exp(-abs(away - ripple) * 9.) * .6 * impact;
    float twinkle = pow(fract(luck * 7. - time * .15), 24.) * steady * .2;
    float graze = 1. - abs(dot(normalize(normalMatrix * position), normalize(-point.xyz)));
    vRim = steady + impact * (.12 + 1. - smoothstep(.3, 1.9, distance(position, hit)));
    vCell = vec4(cell.w, graze, near + ring + twinkle, (near + ring * .6) * luck * luck + twinkle);
    gl_Position = bend(projectionMatrix * point);
  }`;

const fragmentShader = /* glsl */ `
  uniform vec3 color;
  varying vec4 vCell;
  varying float vRim;
  void main() {
    float line = smoothstep(.78, 1., vCell.x), graze = vCell.y * vCell.y;
    float glow = (graze * graze * .9 + graze * .15 + line * (graze * .3 + .035)) * vRim + line * vCell.z + vCell.w * .7;
    gl_FragColor = vec4(min(color * glow + glow * glow * .25, 1.), 0.);
  }`;

/** A unit sphere of hexagons: each triangle of a geodesic sphere gives a third of itself to each corner's cell. */
function honeycomb(): BufferGeometry {
  const geodesic = new IcosahedronGeometry(1, SUBDIVISIONS).getAttribute("position");
  const nameOf = (point: Vector3): string => point.clone().multiplyScalar(1e3).round().toArray().join();
  const edges = range(geodesic.count / 3).flatMap((triangle) => {
    const corners = range(3).map((corner) => vec().fromBufferAttribute(geodesic, triangle * 3 + corner));
    const middle = corners.reduce((sum, corner) => sum.add(corner), vec()).normalize();
    return corners.map((from, side) => ({
      from,
      middle,
      ends: [from, at(corners, (side + 1) % 3)].map(nameOf),
    }));
  });
  const middles = new Map(edges.map(({ ends, middle }) => [ends.join("/"), middle]));
  const position = edges.flatMap(({ from, middle, ends }) => {
    const across = middles.get(ends.toReversed().join("/")) ?? middle;
    return [...from, ...across, ...middle];
  });
  const cell = edges.flatMap(({ from }) => [...from, 0, ...from, 1, ...from, 1]);
  return geometryOf({ position, cell });
}

/** The bounding box's own proportions, widened until the furthest wing tip is inside. */
function radiiRound({ box, samples }: Model): Vector3 {
  const centre = box.getCenter(vec());
  const radii = box.getSize(vec()).multiplyScalar(0.5).add(STAND_OFF);
  const reach = samples.reduce((most, point) => {
    const { x, z } = point.clone().sub(centre).divide(radii);
    return Math.max(most, Math.hypot(x, z));
  }, 1);
  return radii.multiply(vec(reach, 1, reach));
}

let sharedHoneycomb: BufferGeometry | undefined;

/** The energy field round a craft. It shows only on frames that ask for it. */
export class Bubble {
  private readonly look = uniformsOf({
    color: new Color(),
    hit: vec(0, 0, 1),
    ripple: 0,
    impact: 0,
    steady: 0,
  });
  private readonly mesh: Mesh<BufferGeometry, ShaderMaterial>;

  constructor(
    private readonly craft: Craft,
    lighting: Lighting,
  ) {
    const uniforms = { ...lighting.uniforms, ...this.look };
    sharedHoneycomb ??= honeycomb();
    this.mesh = new Mesh(
      sharedHoneycomb,
      new ShaderMaterial({ ...SCREEN_BLEND, uniforms, vertexShader, fragmentShader }),
    );
    craft.model.box.getCenter(this.mesh.position);
    this.mesh.scale.copy(radiiRound(craft.model));
    this.mesh.renderOrder = LAYERS.field;
    craft.add(this.mesh);
    this.hide();
  }

  hide(): void {
    this.mesh.visible = false;
    this.look.impact.value = 0;
    this.look.steady.value = 0;
  }

  shine(color: Color, strength: number): void {
    this.mesh.visible = true;
    this.look.color.value.copy(color);
    this.look.steady.value += strength;
  }

  /** Lights the cells round a point in the world, and sends a ring out from them as progress runs to 1. */
  ripple(color: Color, point: Vector3, progress: number): void {
    this.shine(color, 0);
    this.look.hit.value.copy(this.directionOf(point));
    this.look.ripple.value = progress * 2;
    this.look.impact.value = 1.3 * (1 - progress * progress);
  }

  /** Where a line from the middle to a point in the world crosses the field. */
  surfaceTowards(point: Vector3): Vector3 {
    return this.craft.pointAt(this.directionOf(point).multiply(this.mesh.scale).add(this.mesh.position));
  }

  dispose(): void {
    disposeMeshes(this.mesh);
  }

  private directionOf(point: Vector3): Vector3 {
    const local = point
      .clone()
      .sub(this.craft.centre())
      .applyQuaternion(this.craft.quaternion.clone().invert());
    return local.divide(this.mesh.scale).normalize();
  }
}
