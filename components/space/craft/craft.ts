import {
  type BufferGeometry,
  Color,
  ConstantAlphaFactor,
  CustomBlending,
  NoBlending,
  OneMinusConstantAlphaFactor,
  DoubleSide,
  FrontSide,
  Group,
  Mesh,
  ShaderMaterial,
  type Vector3,
  type WebGLRenderer,
} from "three";
import { at } from "@/lib/engine/core/list";
import type { Pen } from "../effects/pen";
import type { Model } from "../kit/model";
import { disposeMeshes, glowColor, LAYERS, type Lighting, uniformsOf } from "../materials";
import { type Random, vec } from "../maths";
import { FacingGeometry } from "./facing-geometry";
import { HULL_FRAGMENT, HULL_VERTEX } from "./hull-shader";
import { createPlumes } from "./plumes";
import { SelfShadow } from "./self-shadow";
import { liveryTexture, wearTexture } from "./textures";

/** A model placed in a scene: one draw call for the hull and one for its plumes. */
export class Craft extends Group {
  /** Length of the plumes; 1 is cruising. */
  thrust = 1;
  /** How much of the hull is burnt, from 0 to 1. */
  scorch = 0;
  /** How far the pieces have drifted apart; 0 is whole. */
  breakUp = 0;
  /** How much of the sky shows through the hull, from 0 to 1. */
  veil = 0;
  /** Light that runs along the seams. */
  readonly aura = new Color(0);
  readonly glow: Color;

  private readonly shadow: SelfShadow;
  private readonly look;
  private readonly hull: Mesh<BufferGeometry, ShaderMaterial>;
  private readonly plumes: Mesh<BufferGeometry, ShaderMaterial>;
  private facing: FacingGeometry | undefined;
  private readonly lampColors: Color[];

  constructor(
    readonly model: Model,
    private readonly lighting: Lighting,
    shadowPixels = 1024,
  ) {
    super();
    this.glow = glowColor(model.scheme.glow);
    this.lampColors = model.lamps.map(({ color }) => (color ? glowColor(color) : this.glow));
    this.shadow = new SelfShadow(shadowPixels);
    this.look = uniformsOf({
      wear: wearTexture(),
      livery: liveryTexture(model.markings),
      marked: Number(model.markings.length > 0),
      shadow: this.shadow.texture,
      shadowMatrix: this.shadow.matrix,
      aura: this.aura,
      thrust: 1,
      scorch: 0,
      breakUp: 0,
    });
    const uniforms = { ...lighting.uniforms, ...this.look };
    const material = new ShaderMaterial({
      uniforms,
      vertexShader: HULL_VERTEX,
      fragmentShader: HULL_FRAGMENT,
      blendSrc: OneMinusConstantAlphaFactor,
      blendDst: ConstantAlphaFactor,
    });
    this.hull = Object.assign(new Mesh(model.geometry, material), { frustumCulled: false });
    this.plumes = createPlumes(model.engines, model.scheme.glow, this.look.thrust, lighting);
    this.add(this.hull, this.plumes);
  }

  /** World units to one ship unit. */
  get unit(): number {
    return this.scale.x;
  }

  get forward(): Vector3 {
    return vec(0, 0, 1).applyQuaternion(this.quaternion);
  }

  /** A point given in ship units, in the world. */
  pointAt(local: Vector3): Vector3 {
    return local.clone().multiply(this.scale).applyQuaternion(this.quaternion).add(this.position);
  }

  centre(): Vector3 {
    return this.pointAt(this.model.box.getCenter(vec()));
  }

  /** Counts through the guns, starting again after the last. */
  muzzle(shot: number): Vector3 {
    const { muzzles, box } = this.model;
    return this.pointAt(muzzles.length > 0 ? at(muzzles, shot % muzzles.length) : vec(0, 0, box.max.z));
  }

  anyHullPoint(roll: Random): Vector3 {
    const { samples } = this.model;
    return this.pointAt(at(samples, Math.floor(roll() * samples.length)));
  }

  /** Needed once before the first frame, and again only after a lasting turn. */
  bakeShadow(renderer: WebGLRenderer): void {
    const towardsLight = this.lighting.uniforms.keyDir.value.clone();
    this.shadow.bake(renderer, this.model, towardsLight.applyQuaternion(this.quaternion.clone().invert()));
  }

  /** Hands this frame's look to the shaders and draws the lamps. */
  present(pen: Pen): void {
    const whole = this.breakUp === 0;
    const flicker = 1 + Math.sin(pen.time * 23) * 0.04;
    this.look.thrust.value = this.thrust * flicker;
    this.look.scorch.value = this.scorch;
    this.look.breakUp.value = this.breakUp;
    this.hull.material.side = whole ? FrontSide : DoubleSide;
    this.hull.material.blending = this.veil > 0 ? CustomBlending : NoBlending;
    this.hull.material.blendAlpha = this.veil;
    this.hull.renderOrder = this.veil > 0 ? LAYERS.veiledHull : LAYERS.hull;
    this.plumes.visible = whole && this.thrust > 0 && this.model.engines.length > 0;
    if (!whole) return;
    for (const { at: nozzle, radius } of this.thrust > 0 ? this.model.engines : []) {
      const halo = radius * (2.6 + this.thrust * 0.6) * this.unit;
      pen.orb(this.pointAt(vec(0, 0, -radius * 0.8).add(nozzle)), halo, this.glow, 0.9 * flicker);
    }
    this.model.lamps.forEach((lamp, index) => {
      const pulse = 1.2 + Math.sin(pen.time * 2.4 + lamp.at.z) * 0.3;
      pen.orb(this.pointAt(lamp.at), lamp.radius * 1.15 * this.unit, at(this.lampColors, index), pulse);
    });
  }

  /** Draws only the faces that are turned to this point in the world. It pays where the view changes slowly. */
  showTo(eye: Vector3): void {
    const { geometry, sphere } = this.model;
    if (this.breakUp > 0 || this.veil > 0) {
      this.hull.geometry = geometry;
      return;
    }
    this.hull.geometry = this.facing ??= new FacingGeometry(geometry, sphere.radius + sphere.center.length());
    this.facing.turnTo(this.worldToLocal(eye.clone()));
  }

  override dispose(): void {
    this.removeFromParent();
    this.shadow.dispose();
    this.look.livery.value.dispose();
    this.facing?.dispose();
    this.model.geometry.dispose();
    disposeMeshes(this.hull, this.plumes);
  }
}
