import { type Color, Group, PerspectiveCamera, type Vector3 } from "three";
import { at } from "@/lib/engine/core/list";
import { disposeMeshes, LAYERS, type Lighting } from "../materials";
import { vec } from "../maths";
import { Batch, type Section } from "./batch";
import { noiseTexture, lightMaterial, smokeMaterial } from "./shaders";

const LIGHT_SECTIONS = 6000;
const SMOKE_SECTIONS = 1500;
const FAINTEST = 0.01;

/** One point along a ribbon. */
export interface Knot {
  at: Vector3;
  radius: number;
  color: Color;
  /** Brightness of light, or opacity of smoke. */
  power: number;
  heat?: number;
}

/**
 * Draws one frame of every effect, in two draw calls. Effects are functions of time that hold no state,
 * so any moment of one can be drawn on its own, and a skipped one leaves nothing behind.
 */
export class Pen extends Group {
  time = 0;
  /** The share of its particles that each effect draws. */
  density = 1;
  /** Off under reduced motion: no sudden light and no bending of the view. */
  flashes = true;

  private camera = new PerspectiveCamera();
  private brightest = 0;
  private readonly noise = noiseTexture();
  private readonly lights: Batch;
  private readonly smoke: Batch;

  constructor(private readonly lighting: Lighting) {
    super();
    this.smoke = Object.assign(new Batch(smokeMaterial(lighting, this.noise), SMOKE_SECTIONS), {
      renderOrder: LAYERS.smoke,
    });
    this.lights = Object.assign(new Batch(lightMaterial(lighting), LIGHT_SECTIONS), {
      renderOrder: LAYERS.light,
    });
    this.add(this.smoke, this.lights);
  }

  begin(camera: PerspectiveCamera, time: number): void {
    camera.updateMatrixWorld();
    this.camera = camera;
    this.time = time;
    this.brightest = 0;
    this.lights.empty();
    this.smoke.empty();
    const { uniforms } = this.lighting;
    uniforms.time.value = time;
    uniforms.flashColor.value.setScalar(0);
    uniforms.lens.value.set(0, 0, 0, camera.aspect);
  }

  end(): void {
    this.lights.upload();
    this.smoke.upload();
  }

  /** The unit vector from a point to the viewer. */
  facing(point: Vector3): Vector3 {
    return this.camera.position.clone().sub(point).normalize();
  }

  /** How many particles to draw at this quality. */
  particles(most: number): number {
    return Math.ceil(most * this.density);
  }

  orb(at: Vector3, radius: number, color: Color, power = 1): void {
    if (power > FAINTEST) this.spot(this.lights, this.sectionAt({ at, radius, color, power }), 0);
  }

  /** A cloud whose lumps depend on `seed`; with heat it burns. */
  puff(knot: Knot, seed: number): void {
    if (knot.power > FAINTEST)
      this.spot(this.smoke, { ...this.sectionAt(knot), grain: seed * 7, lane: seed * 31 }, seed * 40);
  }

  /** A round head that tapers away to its tail. */
  streak(head: Vector3, tail: Vector3, radius: number, color: Color, power = 1): void {
    if (power <= FAINTEST) return;
    const front = this.sectionAt({ at: head, radius, color, power });
    const back = this.sectionAt({ at: tail, radius: radius * 0.35, color, power: 0 });
    aim(front, front.centre, back.centre);
    aim(back, front.centre, back.centre);
    this.lights.push({ ...front, cap: -1 }, false);
    this.lights.push(front, true);
    this.lights.push(back, true);
  }

  /** A line of light through the knots. */
  ribbon(knots: readonly Knot[]): void {
    this.strip(this.lights, knots, 0);
  }

  /** A line of smoke through the knots, whose lumps move along it with `drift`. */
  vapour(knots: readonly Knot[], drift: number): void {
    this.strip(this.smoke, knots, drift);
  }

  /** Lights the hulls near a point, unless something brighter already does. */
  shine(at: Vector3, reach: number, color: Color, power: number): void {
    if (!this.flashes || power <= this.brightest) return;
    this.brightest = power;
    this.lighting.uniforms.flashAt.value.set(at.x, at.y, at.z, reach);
    this.lighting.uniforms.flashColor.value
      .set(color.r ** 2, color.g ** 2, color.b ** 2)
      .multiplyScalar(power);
  }

  /** Twists the whole picture round a point. */
  bend(at: Vector3, strength: number): void {
    if (!this.flashes) return;
    const { x, y } = at.clone().project(this.camera);
    this.lighting.uniforms.lens.value.set(x, y, strength, this.camera.aspect);
  }

  override dispose(): void {
    this.noise.dispose();
    disposeMeshes(this.lights, this.smoke);
  }

  /** Moves the knot up the line of sight by its own radius, so that hulls don't slice through its glow. */
  private sectionAt({ at, radius, color, power, heat = 0 }: Knot): Section {
    const centre = vec().copy(at).applyMatrix4(this.camera.matrixWorldInverse);
    const nearer = Math.max(0.5, 1 - radius / centre.length());
    centre.multiplyScalar(nearer);
    return {
      centre,
      acrossX: 0,
      acrossY: 1,
      radius: radius * nearer + 1e-4,
      cap: 0,
      color,
      power,
      grain: 0,
      lane: 0,
      heat,
    };
  }

  private spot(batch: Batch, section: Section, angle: number): void {
    Object.assign(section, { acrossX: Math.sin(angle), acrossY: Math.cos(angle), cap: -1 });
    batch.push(section, false);
    section.cap = 1;
    batch.push(section, true);
  }

  private strip(batch: Batch, knots: readonly Knot[], drift: number): void {
    const sections = knots.map((knot) => this.sectionAt(knot));
    const last = sections.length - 1;
    let grain = drift % 1;
    sections.forEach((section, index) => {
      const before = at(sections, Math.max(0, index - 1));
      aim(section, before.centre, at(sections, Math.min(last, index + 1)).centre);
      grain += (section.centre.distanceTo(before.centre) / (section.radius + before.radius)) * 0.15;
      section.grain = grain;
      if (index === 0) batch.push({ ...section, cap: -1 }, false);
      batch.push(section, true);
      if (index === last) batch.push({ ...section, cap: 1 }, true);
    });
  }
}

/** Turns a section square to the line between two points, as the viewer sees it. */
function aim(section: Section, from: Vector3, to: Vector3): void {
  const x = from.x / from.z - to.x / to.z + 1e-9;
  const y = from.y / from.z - to.y / to.z;
  const length = Math.hypot(x, y);
  section.acrossX = -y / length;
  section.acrossY = x / length;
}
