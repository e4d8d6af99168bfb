import { Object3D } from "three";
import { Vessel } from "@/components/space/craft/vessel";
import { fitInto } from "@/components/space/framing";
import type { Model } from "@/components/space/kit/model";
import type { SpaceScene } from "@/components/space/space-scene";
import type { ShipState } from "@/lib/engine/combat/types";
import { drift, showDamage, showStatuses, showWreck, WRECK_SECONDS } from "./condition";
import { Escorts, type Mooring } from "./escorts";
import { shipRect } from "./layout";

const GLIDE_PER_SECOND = 6;

export interface FleetState {
  ship: ShipState;
  maxHull: number;
  model: Model;
}

/** One side of the duel: its ship, the state that it is in, and its escorts. */
export class Fleet {
  vessel: Vessel;
  readonly escorts: Escorts;
  /** Where the ship belongs. Its station glides here when the layout changes. */
  readonly anchor = new Object3D();
  private wreckSeconds = 0;

  constructor(
    private readonly scene: SpaceScene,
    private state: FleetState,
    private mooring: Mooring,
  ) {
    this.escorts = new Escorts(scene);
    this.vessel = this.launch();
    this.escorts.show(state.ship.deployments, mooring);
  }

  get moving(): boolean {
    const breaking = this.state.ship.hull <= 0 && this.wreckSeconds < WRECK_SECONDS;
    return breaking || this.escorts.moving;
  }

  /** How hard its destruction shakes the camera now. */
  get tremor(): number {
    return this.state.ship.hull > 0 ? 0 : Math.max(0, 1.4 - this.wreckSeconds);
  }

  show(state: FleetState): void {
    this.state = state;
    if (state.ship.hull > 0) this.wreckSeconds = 0;
    if (state.model !== this.vessel.model) {
      this.vessel.dispose();
      this.vessel = this.launch();
    }
    this.escorts.show(state.ship.hull > 0 ? state.ship.deployments : [], this.mooring);
  }

  moor(mooring: Mooring): void {
    this.mooring = mooring;
    this.fit(this.vessel);
    this.escorts.moor(mooring);
  }

  /** Starts the frame: everything stands at its station, drifting unless `calm`. */
  arrange(elapsed: number, calm: boolean): void {
    const { vessel, anchor } = this;
    const share = calm ? 1 : 1 - Math.exp(-elapsed * GLIDE_PER_SECOND);
    vessel.station.position.lerp(anchor.position, share);
    vessel.station.scale.lerp(anchor.scale, share);
    vessel.station.quaternion.slerp(anchor.quaternion, share);
    vessel.settle();
    if (!calm) drift(vessel, this.scene.pen.time, this.mooring.depth);
    if (this.state.ship.hull <= 0) this.wreckSeconds += elapsed;
    this.escorts.draw(elapsed, calm);
  }

  drawCondition(): void {
    const { ship, maxHull } = this.state;
    if (ship.hull <= 0) return showWreck(this.scene.pen, this.vessel, this.wreckSeconds);
    showDamage(this.scene.pen, this.vessel, ship.hull / maxHull);
    showStatuses(this.scene.pen, this.vessel, ship);
  }

  private launch(): Vessel {
    const vessel = new Vessel(this.state.model, this.scene.ambience);
    this.fit(vessel);
    vessel.station.copy(this.anchor);
    this.scene.add(vessel);
    return vessel;
  }

  private fit(vessel: Vessel): void {
    const { camera, frame, side, depth, pose } = this.mooring;
    fitInto(this.anchor, vessel.model, camera, { rect: shipRect(frame, side), depth, pose });
    vessel.quaternion.copy(this.anchor.quaternion);
    vessel.bakeShadow(this.scene.renderer);
  }
}
