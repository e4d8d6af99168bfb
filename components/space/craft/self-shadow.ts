import {
  DepthTexture,
  DoubleSide,
  LessEqualCompare,
  LinearFilter,
  Matrix4,
  Mesh,
  MeshBasicMaterial,
  OrthographicCamera,
  RedFormat,
  type Vector3,
  type WebGLRenderer,
  WebGLRenderTarget,
} from "three";
import type { Model } from "../kit/model";
import { offset } from "../maths";

/** The shadow that a craft casts on itself. It is kept in ship space, so it needs no redrawing as the craft moves. */
export class SelfShadow {
  readonly matrix = new Matrix4();
  readonly texture: DepthTexture;
  private readonly depthOnly = new MeshBasicMaterial({ colorWrite: false, side: DoubleSide });
  private readonly target: WebGLRenderTarget;

  constructor(pixels: number) {
    this.texture = Object.assign(new DepthTexture(pixels, pixels), {
      compareFunction: LessEqualCompare,
      minFilter: LinearFilter,
      magFilter: LinearFilter,
    });
    this.target = new WebGLRenderTarget(pixels, pixels, { depthTexture: this.texture, format: RedFormat });
  }

  bake(renderer: WebGLRenderer, { geometry, sphere }: Model, towardsLight: Vector3): void {
    const { center, radius } = sphere;
    const camera = new OrthographicCamera(-radius, radius, radius, -radius, 0, 2 * radius);
    camera.position.copy(offset(center, towardsLight, radius));
    camera.lookAt(center);
    const screen = renderer.getRenderTarget();
    renderer.setRenderTarget(this.target);
    renderer.render(new Mesh(geometry, this.depthOnly), camera);
    renderer.setRenderTarget(screen);
    this.matrix.multiplyMatrices(camera.projectionMatrix, camera.matrixWorldInverse);
  }

  dispose(): void {
    this.target.dispose();
    this.depthOnly.dispose();
  }
}
