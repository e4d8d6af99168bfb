import type { Color, Vector3 } from "three";
import type { SpaceScene } from "../space-scene";

/** One round at one moment. */
export interface Shot {
  from: Vector3;
  to: Vector3;
  /** World units to one unit of the effect. */
  size: number;
  color: Color;
  /** 0 at the trigger and 1 at impact; it runs on while the trail fades. */
  flight: number;
  seed: number;
}

export type Weapon = (scene: SpaceScene, shot: Shot) => void;
