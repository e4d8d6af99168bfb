import { Object3D, type Vector3 } from "three";
import type { Ambience } from "../ambience";
import type { Model } from "../kit/model";
import { Bubble } from "./bubble";
import { Craft } from "./craft";

/** A craft that keeps a station and carries a field. Each frame starts from the station, and effects push it about. */
export class Vessel extends Craft {
  readonly station = new Object3D();
  readonly bubble: Bubble;

  constructor(model: Model, ambience: Ambience, shadowPixels?: number) {
    super(model, ambience, shadowPixels);
    this.bubble = new Bubble(this, ambience);
  }

  /** World units from the middle to the furthest part. */
  get radius(): number {
    return this.model.sphere.radius * this.unit;
  }

  /** Undoes all that the last frame's effects did. */
  settle(): void {
    this.position.copy(this.station.position);
    this.quaternion.copy(this.station.quaternion);
    this.scale.copy(this.station.scale);
    this.thrust = 1;
    this.veil = 0;
    this.aura.setScalar(0);
    this.bubble.hide();
  }

  /** Moves it by a distance in ship units. */
  shove(direction: Vector3, distance: number): void {
    this.position.addScaledVector(direction, distance * this.unit);
  }

  override dispose(): void {
    super.dispose();
    this.bubble.dispose();
  }
}
