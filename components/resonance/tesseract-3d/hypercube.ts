import {
  type Color,
  DoubleSide,
  Group,
  Mesh,
  OneMinusSrcAlphaFactor,
  ShaderMaterial,
  type Vector3,
} from "three";
import type { Pen } from "@/components/space/effects/pen";
import { flare, knots, neon } from "@/components/space/effects/strokes";
import { geometryOf, glowColor, SCREEN_BLEND } from "@/components/space/materials";
import { between, lerp, smoothstep, vec } from "@/components/space/maths";
import { at } from "@/lib/engine/core/list";
import { cornerColour } from "../tesseract/paint";
import { CORNERS, EDGES, projectTo3d, SQUARES } from "../tesseract/projection";

const COLOURS = CORNERS.map((_, corner) => glowColor(cornerColour(corner)).convertSRGBToLinear());

const vertexShader = /* glsl */ `
  attribute vec3 tint;
  varying vec2 vUv;
  varying vec3 vTint;
  void main() {
    vUv = uv;
    vTint = tint;
    gl_Position = projectionMatrix * viewMatrix * vec4(position, 1.);
  }`;

const fragmentShader = /* glsl */ `
  varying vec2 vUv;
  varying vec3 vTint;
  void main() {
    vec2 rim = vUv * vUv;
    rim *= rim;
    rim *= rim;
    gl_FragColor = vec4(vTint * (.022 + (rim.x + rim.y) * .1), .2);
  }`;

/** The hypercube: 24 panes of smoked glass in one draw call, between edges of light. */
export class Hypercube extends Group {
  private readonly geometry = geometryOf(
    {
      position: SQUARES.flat().flatMap(() => [0, 0, 0]),
      uv: SQUARES.flatMap(() => [-1, -1, 1, -1, 1, 1, -1, 1]),
      tint: SQUARES.flat().flatMap((corner) => at(COLOURS, corner).toArray()),
    },
    SQUARES.flatMap((_, square) => [0, 1, 2, 0, 2, 3].map((corner) => square * 4 + corner)),
  );
  private readonly material = new ShaderMaterial({
    ...SCREEN_BLEND,
    blendDst: OneMinusSrcAlphaFactor,
    side: DoubleSide,
    vertexShader,
    fragmentShader,
  });

  constructor() {
    super();
    this.add(Object.assign(new Mesh(this.geometry, this.material), { frustumCulled: false }));
  }

  /** Gives some corners' panes a colour of their own, and the rest their usual one. */
  stain(corners: readonly number[], colour: Color): void {
    const tints = this.geometry.getAttribute("tint");
    const tintsOf = (square: number[]): number[] => {
      const stained = square.every((corner) => corners.includes(corner));
      return square.flatMap((corner) => (stained ? colour : at(COLOURS, corner)).toArray());
    };
    tints.array.set(SQUARES.flatMap(tintsOf));
    tints.needsUpdate = true;
  }

  /** `shape` is where its corners are in 4D, in the order of `CORNERS`. */
  draw(pen: Pen, turn: number, eye: Vector3, shape = CORNERS): void {
    const corners = shape.map((corner) => vec().copy(projectTo3d(corner, turn)));
    const positions = this.geometry.getAttribute("position");
    positions.array.set(SQUARES.flat().flatMap((corner) => at(corners, corner).toArray()));
    positions.needsUpdate = true;

    // Far parts are fainter, which tells front from back, and so is what passes close by the eye.
    const brightness = (point: Vector3): number =>
      lerp(0.55, 1.3, smoothstep(point.dot(eye) / eye.length(), -1.6, 1.6)) *
      smoothstep(point.distanceTo(eye), 2, 4);
    for (const [from, to] of EDGES) {
      const path = knots(6, (share) => {
        const point = between(at(corners, from), at(corners, to), share);
        const color = at(COLOURS, from).clone().lerp(at(COLOURS, to), share);
        return {
          at: point,
          color,
          radius: 0.024,
          power: brightness(point) * (1.25 + 3 * (share - 0.5) ** 2),
        };
      });
      neon(pen, path);
    }
    corners.forEach((corner, index) => flare(pen, corner, 0.17, at(COLOURS, index), brightness(corner)));
  }

  override dispose(): void {
    this.geometry.dispose();
    this.material.dispose();
  }
}
