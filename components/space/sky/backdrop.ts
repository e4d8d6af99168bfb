import {
  LinearFilter,
  MathUtils,
  Mesh,
  MirroredRepeatWrapping,
  PlaneGeometry,
  ShaderMaterial,
  type Texture,
  Vector2,
} from "three";
import { type Lighting, BEND_GLSL, LAYERS } from "../materials";
import type { BackdropShape } from "../pictures";

/** The tangent of half the angle that each baked picture of the sky spans, across and up. */
export const BACKDROP_REACH: Record<BackdropShape, Vector2> = {
  wide: new Vector2(0.64, 0.36),
  tall: new Vector2(0.27, 0.48),
};

/** How much more a backdrop holds than the camera sees at rest, which leaves it room to turn. */
const SPARE = 1.2;

export function fovOf(reachUp: number): number {
  return MathUtils.radToDeg(2 * Math.atan(reachUp));
}

/** The widest vertical field of view, in degrees, that stays well inside a backdrop. */
export function fovInside(shape: BackdropShape, aspect: number): number {
  const { x, y } = BACKDROP_REACH[shape];
  return fovOf(Math.min(y, x / aspect) / SPARE);
}

const vertexShader = /* glsl */ `
  uniform vec2 reach;
  varying vec3 vChart;
  ${BEND_GLSL}
  void main() {
    vec2 seen = 2. * position.xy - bend(vec4(position.xy, 0., 1.)).xy;
    vec3 ray = vec3(seen.x / projectionMatrix[0].x, seen.y / projectionMatrix[1].y, -1.) * mat3(viewMatrix);
    vChart = vec3(ray.xy / reach - ray.z, -2. * ray.z);
    gl_Position = vec4(position.xy, 1., 1.);
  }`;

const fragmentShader = /* glsl */ `
  uniform sampler2D picture;
  varying vec3 vChart;
  void main() { gl_FragColor = texture2DProj(picture, vChart); }`;

/** Shows a baked picture of the sky round -Z, by direction, for one texture read per pixel. */
export class Backdrop extends Mesh<PlaneGeometry, ShaderMaterial> {
  private readonly flat = this.geometry;
  /** Fine enough to bend smoothly, and used only then. */
  private readonly fine = new PlaneGeometry(2, 2, 48, 32);
  private readonly look = { picture: { value: null as Texture | null }, reach: { value: new Vector2(1, 1) } };

  constructor(private readonly lighting: Lighting) {
    super(new PlaneGeometry(2, 2), new ShaderMaterial({ vertexShader, fragmentShader, depthWrite: false }));
    this.material.uniforms = { ...lighting.uniforms, ...this.look };
    this.frustumCulled = false;
    this.renderOrder = LAYERS.sky;
  }

  /** Takes the picture over. `reach` is the tangent of half the angle that it spans, across and up. */
  show(picture: Texture, reach: Vector2): void {
    this.look.picture.value?.dispose();
    this.look.picture.value = Object.assign(picture, {
      generateMipmaps: false,
      minFilter: LinearFilter,
      wrapS: MirroredRepeatWrapping,
      wrapT: MirroredRepeatWrapping,
    });
    this.look.reach.value.copy(reach);
  }

  /** Call once a frame, after the effects are drawn. */
  followLens(): void {
    this.geometry = this.lighting.uniforms.lens.value.z === 0 ? this.flat : this.fine;
  }

  override dispose(): void {
    for (const part of [this.flat, this.fine, this.material, this.look.picture.value]) part?.dispose();
  }
}
