import { type BufferGeometry, type Color, DoubleSide, Mesh, ShaderMaterial, type Vector3 } from "three";
import { disposeMeshes, geometryOf, LAYERS, SCREEN_BLEND } from "@/components/space/materials";
import { range } from "@/lib/engine/core/list";

const vertexShader = /* glsl */ `
  attribute vec3 glow;
  varying vec3 vGlow;
  void main() {
    vGlow = glow;
    gl_Position = projectionMatrix * viewMatrix * vec4(position, 1.);
  }`;

const fragmentShader = /* glsl */ `
  varying vec3 vGlow;
  void main() { gl_FragColor = vec4(min(vGlow, 1.), 0.); }`;

/** A convex sheet of light, such as a cell of a barrier or a flake of foil. The game's pen draws only lines and spots. */
export class Pane extends Mesh<BufferGeometry, ShaderMaterial> {
  constructor(corners: readonly Vector3[], color: Color, powerAt: (corner: number) => number) {
    const position = corners.flatMap((corner) => corner.toArray());
    const glow = corners.flatMap((_, corner) => color.clone().multiplyScalar(powerAt(corner)).toArray());
    const fan = range(corners.length - 2).flatMap((corner) => [0, corner + 1, corner + 2]);
    super(
      geometryOf({ position, glow }, fan),
      new ShaderMaterial({ ...SCREEN_BLEND, side: DoubleSide, vertexShader, fragmentShader }),
    );
    this.renderOrder = LAYERS.field;
  }

  override dispose(): void {
    disposeMeshes(this);
  }
}
