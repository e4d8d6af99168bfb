import {
  Group,
  type IUniform,
  Mesh,
  type PerspectiveCamera,
  PlaneGeometry,
  ShaderMaterial,
  Vector2,
  type Vector3,
  type WebGLRenderer,
  WebGLRenderTarget,
} from "three";
import { disposeMeshes, uniformsOf } from "../materials";
import { vec } from "../maths";
import { createRockBelt } from "./rocks";
import { STARS_FRAGMENT, NEBULA_FRAGMENT, SKY_VERTEX } from "./sky-shaders";
import type { Zone } from "./zones";

const NEBULA_SCALE = 0.6;

/** Where things stand in the sky, as unit directions. */
export interface SkyLayout {
  sun: Vector3;
  /** 0 hides the sun's disc but keeps its light on the gas. */
  sunPower: number;
  planet: Vector3;
  /** In radians. */
  planetRadius: number;
  /** Two directions that the band of gas and rocks runs through. */
  lane: readonly [Vector3, Vector3];
}

/** Bakes the sky as a camera sees it. Far too slow for every frame: its pictures are kept and shown by `Backdrop`. */
export class SkyPainter {
  private readonly uniforms: Record<string, IUniform> = {};
  private readonly nebula = this.screenPass(NEBULA_FRAGMENT);
  private readonly stars = this.screenPass(STARS_FRAGMENT);

  constructor(private readonly renderer: WebGLRenderer) {}

  /** The caller disposes of the result. */
  paint(zone: Zone, layout: SkyLayout, camera: PerspectiveCamera, size: Vector2): WebGLRenderTarget {
    const small = new Vector2().copy(size).multiplyScalar(NEBULA_SCALE).round();
    const gas = new WebGLRenderTarget(small.x, small.y, { depthBuffer: false });
    const sky = new WebGLRenderTarget(size.x, size.y, { samples: 4 });
    const [start, through] = layout.lane;
    const lanePole = vec().crossVectors(through, start).normalize();
    const pixel = (2 * Math.tan((camera.fov * Math.PI) / 360)) / size.y;
    const { seed, sunColor } = zone;
    this.set({
      ...zone.gas,
      ...zone.planet,
      ...layout,
      seed,
      sunColor,
      lanePole,
      pixel,
      nebula: gas.texture,
    });

    const rocks = createRockBelt({ count: zone.rocks, seed, start, pole: lanePole }, this.uniforms);
    this.renderer.setRenderTarget(gas);
    this.renderer.render(this.nebula, camera);
    this.renderer.setRenderTarget(sky);
    this.renderer.render(new Group().add(this.stars, rocks), camera);
    this.renderer.setRenderTarget(null);
    for (const spent of [gas, rocks.geometry, rocks.material]) spent.dispose();
    return sky;
  }

  dispose(): void {
    disposeMeshes(this.nebula, this.stars);
  }

  private set(values: object): void {
    Object.assign(this.uniforms, uniformsOf(values));
  }

  private screenPass(fragmentShader: string): Mesh<PlaneGeometry, ShaderMaterial> {
    const material = new ShaderMaterial({
      uniforms: this.uniforms,
      vertexShader: SKY_VERTEX,
      fragmentShader,
      depthWrite: false,
    });
    return Object.assign(new Mesh(new PlaneGeometry(2, 2), material), { frustumCulled: false });
  }
}
