import { Object3D, type Vector3 } from "three";
import type { Model } from "../kit/model";
import type { Lighting } from "../materials";
import { Bubble } from "./bubble";
import { Craft } from "./craft";

/** A craft with a resting place and a shield bubble. Each frame starts from that place, and effects move it from there. */
export class Vessel extends Craft {
  readonly home = new Object3D();
  readonly bubble: Bubble;
  /** Ship units by which it is thicker than a ship. Hits and fires stand that much further out, or it would hide them. */
  readonly bulk: number = 0;

  constructor(model: Model, lighting: Lighting, shadowPixels?: number) {
    super(model, lighting, shadowPixels);
    this.bubble = new Bubble(this, lighting);
  }

  /** World units from the middle to the furthest part. */
  get radius(): number {
    return this.model.sphere.radius * this.unit;
  }

  /** Undoes all that the last frame's effects did. */
  reset(): void {
    this.position.copy(this.home.position);
    this.quaternion.copy(this.home.quaternion);
    this.scale.copy(this.home.scale);
    this.thrust = 1;
    this.veil = 0;
    this.aura.setScalar(0);
    this.bubble.hide();
  }

  /** Moves it by a distance in ship units. */
  push(direction: Vector3, distance: number): void {
    this.position.addScaledVector(direction, distance * this.unit);
  }

  override dispose(): void {
    super.dispose();
    this.bubble.dispose();
  }
}
