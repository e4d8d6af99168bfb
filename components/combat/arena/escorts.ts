import type { PerspectiveCamera } from "three";
import { Vessel } from "@/components/space/craft/vessel";
import { explosion, shockwave } from "@/components/space/effects/blasts";
import { flare, FLAME } from "@/components/space/effects/strokes";
import { fitInto, type Angles } from "@/components/space/framing";
import { easeOut, swell } from "@/components/space/maths";
import { modelOf } from "@/components/space/models/catalogue";
import type { SpaceScene } from "@/components/space/space-scene";
import type { Deployment } from "@/lib/engine/combat/types";
import { escortOf } from "@/lib/visuals/plan";
import { drift } from "./condition";
import { escortRect, type ArenaLayout, type Side } from "./layout";

const SHADOW_PIXELS = 256;
const ARRIVAL_SECONDS = 0.6;
const EXIT_SECONDS = 0.8;

/** Where one side's ships go, as the camera sees them at rest. */
export interface Placement {
  camera: PerspectiveCamera;
  layout: ArenaLayout;
  side: Side;
  depth: number;
  pose: Angles;
}

interface Escort {
  deployment: Deployment;
  vessel: Vessel;
  /** Seconds since it came, or since it started to leave. */
  age: number;
  leaving: boolean;
  shotDown: boolean;
}

function same(a: Deployment, b: Deployment): boolean {
  return a.id === b.id && a.card === b.card;
}

/** One side's drones and turrets. They follow the shown view, so a skip or a reload never loses one. */
export class Escorts {
  private members: Escort[] = [];

  constructor(private readonly scene: SpaceScene) {}

  get moving(): boolean {
    return this.members.some(({ age, leaving }) => leaving || age < ARRIVAL_SECONDS);
  }

  vesselOf(deployment: Deployment): Vessel | undefined {
    return this.find(deployment)?.vessel;
  }

  /** Makes its exit an explosion. */
  shootDown(deployment: Deployment): void {
    const escort = this.find(deployment);
    if (escort) escort.shotDown = true;
  }

  show(deployments: readonly Deployment[], placement: Placement): void {
    for (const escort of this.members) {
      const stays = deployments.some((deployment) => same(deployment, escort.deployment));
      if (!stays && !escort.leaving) Object.assign(escort, { leaving: true, age: 0 });
    }
    for (const deployment of deployments) {
      if (this.find(deployment)?.leaving !== false) this.create(deployment, placement);
    }
  }

  setPlacement(placement: Placement): void {
    for (const escort of this.members) this.place(escort, placement);
  }

  draw(elapsed: number, reducedMotion: boolean): void {
    for (const escort of this.members) {
      escort.age += elapsed;
      escort.vessel.reset();
      if (!reducedMotion) drift(escort.vessel, this.scene.pen.time * 1.6, escort.deployment.slot * 2 + 1);
      if (escort.shotDown && escort.leaving) this.drawLoss(escort);
      else this.drawJump(escort);
    }
    const gone = ({ leaving, age }: Escort): boolean => leaving && age > EXIT_SECONDS;
    for (const { vessel } of this.members.filter(gone)) vessel.dispose();
    this.members = this.members.filter((escort) => !gone(escort));
  }

  private find(deployment: Deployment): Escort | undefined {
    return this.members.findLast((escort) => same(escort.deployment, deployment));
  }

  private create(deployment: Deployment, placement: Placement): void {
    const vessel = new Vessel(modelOf(escortOf(deployment.card)), this.scene.lighting, SHADOW_PIXELS);
    const escort = { deployment, vessel, age: 0, leaving: false, shotDown: false };
    this.members.push(escort);
    this.scene.add(vessel);
    this.place(escort, placement);
  }

  private place({ vessel, deployment }: Escort, { camera, layout, side, depth, pose }: Placement): void {
    // In front of the ship, so that a wide wing never hides one.
    fitInto(vessel.home, vessel.model, camera, {
      rect: escortRect(layout, side, deployment.slot),
      depth: depth * 0.84,
      pose,
    });
    vessel.reset();
    vessel.bakeShadow(this.scene.renderer);
  }

  /** Arrivals and departures are the same jump, run forwards or backwards. */
  private drawJump({ vessel, age, leaving }: Escort): void {
    const progress = age / ARRIVAL_SECONDS;
    const present = easeOut(leaving ? 1 - progress : progress);
    if (!leaving && progress >= 1) return;
    const gate = { at: vessel.centre(), radius: vessel.radius * 1.6, color: vessel.glow };
    flare(this.scene.pen, gate.at, gate.radius, gate.color, swell(progress, 0.15));
    shockwave(this.scene.pen, { ...gate, age: progress, seed: 0 }, vessel.forward);
    vessel.push(vessel.forward, (1 - present) * (leaving ? 9 : -9));
    vessel.scale.multiplyScalar(Math.max(0.001, present));
  }

  private drawLoss({ vessel, age }: Escort): void {
    const progress = age / EXIT_SECONDS;
    explosion(this.scene.pen, {
      at: vessel.centre(),
      radius: vessel.radius * 1.1,
      color: FLAME,
      age: progress,
      seed: 5,
    });
    vessel.scorch = 1;
    vessel.breakUp = easeOut(progress) * 2;
    vessel.veil = progress ** 3;
  }
}
