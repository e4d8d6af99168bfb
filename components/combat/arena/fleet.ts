import { Object3D } from "three";
import { Vessel } from "@/components/space/craft/vessel";
import { fitInto } from "@/components/space/framing";
import type { Model } from "@/components/space/kit/model";
import type { SpaceScene } from "@/components/space/space-scene";
import type { ShipState } from "@/lib/engine/combat/types";
import type { BossLook } from "@/lib/visuals/bosses";
import { hardwareOf, type Source } from "@/lib/visuals/plan";
import type { Placement } from "./attendants";
import { drift, showDamage, showStatuses, showWreck, WRECK_SECONDS } from "./condition";
import { DuelBoss } from "./duel-boss";
import { Escorts } from "./escorts";
import { shipRect } from "./layout";
import { Mounts } from "./mounts";

const GLIDE_PER_SECOND = 6;

export interface FleetState {
  ship: ShipState;
  maxHull: number;
  model: Model;
  boss?: BossLook;
}

/** One side of the duel: its ship, the state that it is in, its escorts and what is mounted on it. */
export class Fleet {
  vessel: Vessel;
  readonly escorts: Escorts;
  readonly mounts: Mounts;
  /** Where the ship belongs. Its resting place glides here when the layout changes. */
  readonly anchor = new Object3D();
  private wreckSeconds = 0;

  constructor(
    private readonly scene: SpaceScene,
    private state: FleetState,
    private placement: Placement,
  ) {
    this.escorts = new Escorts(scene);
    this.mounts = new Mounts(scene);
    this.vessel = this.create();
    this.show(state);
  }

  private get boss(): DuelBoss | null {
    return this.vessel instanceof DuelBoss ? this.vessel : null;
  }

  get moving(): boolean {
    const breaking = this.state.ship.hull <= 0 && this.wreckSeconds < WRECK_SECONDS;
    return breaking || this.boss?.moving || this.escorts.moving || this.mounts.moving;
  }

  /** How hard its destruction, or a boss's own moves, shake the camera now. */
  get shaking(): number {
    return this.state.ship.hull > 0 ? (this.boss?.shaking ?? 0) : Math.max(0, 1.4 - this.wreckSeconds);
  }

  show(state: FleetState): void {
    const isOther = state.model !== this.state.model;
    this.state = state;
    if (state.ship.hull > 0) this.wreckSeconds = 0;
    if (isOther) {
      this.vessel.dispose();
      this.vessel = this.create();
    }
    if (this.boss && state.boss) this.boss.shown = state.boss;
    const { hull, deployments, systems } = state.ship;
    const mounted = systems.map((system) => ({ ...system, hardware: hardwareOf(system.card) }));
    this.escorts.show(hull > 0 ? deployments : [], this.placement);
    this.mounts.show(hull > 0 ? mounted : [], this.placement);
    if (hull <= 0) this.mounts.destroyAll();
  }

  /** The escort or system that acts, or else the ship. */
  vesselOf({ escort, system }: Source): Vessel {
    return (
      (escort && this.escorts.vesselOf(escort)) ?? (system && this.mounts.vesselOf(system)) ?? this.vessel
    );
  }

  setPlacement(placement: Placement): void {
    this.placement = placement;
    this.fit(this.vessel);
    this.escorts.setPlacement(placement);
    this.mounts.setPlacement(placement);
  }

  /** Starts the frame: everything is at its resting place, drifting unless `reducedMotion`. */
  arrange(elapsed: number, reducedMotion: boolean): void {
    const { vessel, anchor } = this;
    const share = reducedMotion ? 1 : 1 - Math.exp(-elapsed * GLIDE_PER_SECOND);
    vessel.home.position.lerp(anchor.position, share);
    vessel.home.scale.lerp(anchor.scale, share);
    vessel.home.quaternion.slerp(anchor.quaternion, share);
    vessel.reset();
    if (!reducedMotion) drift(vessel, this.scene.pen.time, this.placement.depth);
    this.boss?.advance(elapsed, reducedMotion);
    if (this.state.ship.hull <= 0) this.wreckSeconds += elapsed;
    this.escorts.arrange(elapsed);
    this.mounts.arrange(elapsed);
    if (!reducedMotion) this.escorts.drift();
  }

  /** Ends the frame, once effects have moved the ship. */
  finish(reducedMotion: boolean): void {
    const { pen } = this.scene;
    if (this.state.ship.hull > 0) this.boss?.idle(pen, reducedMotion ? 0 : pen.time);
    this.escorts.finish(reducedMotion);
    this.mounts.carry(this.vessel);
    this.mounts.finish(reducedMotion);
  }

  drawCondition(): void {
    const { ship, maxHull } = this.state;
    if (ship.hull <= 0) return showWreck(this.scene.pen, this.vessel, this.wreckSeconds);
    showDamage(this.scene.pen, this.vessel, ship.hull / maxHull);
    showStatuses(this.scene.pen, this.vessel, ship);
  }

  private create(): Vessel {
    const { model, boss } = this.state;
    const vessel = boss
      ? new DuelBoss(this.scene, model.scheme, boss)
      : new Vessel(model, this.scene.lighting);
    this.fit(vessel);
    vessel.home.copy(this.anchor);
    this.scene.add(vessel);
    return vessel;
  }

  private fit(vessel: Vessel): void {
    const { camera, layout, side, depth, pose } = this.placement;
    fitInto(this.anchor, vessel.model, camera, { rect: shipRect(layout, side), depth, pose });
    vessel.quaternion.copy(this.anchor.quaternion);
    vessel.bakeShadow(this.scene.renderer);
  }
}
