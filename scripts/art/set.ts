import type { Color, PerspectiveCamera, Vector3 } from "three";
import { Vessel } from "@/components/space/craft/vessel";
import { AURAS } from "@/components/space/effects/auras";
import type { Pen } from "@/components/space/effects/pen";
import type { Burst } from "@/components/space/effects/strokes";
import { WEAPONS } from "@/components/space/effects/weapons";
import { type Angles, spotAt, turnTo } from "@/components/space/framing";
import { type Blueprint, buildModel } from "@/components/space/kit/model";
import { around, seededRng, offset, type Triple, TURN, vec } from "@/components/space/maths";
import { modelOf } from "@/components/space/models/catalogue";
import type { SpaceScene } from "@/components/space/space-scene";
import type { AuraId, ModelId, WeaponId } from "@/lib/visuals/ids";

/** Across and down the picture in shares, then depth. At depth 16 a ship about fills a card. */
export type Spot = Triple;

/** What a picture is posed with: the game's own models and effects, placed by where they should appear. */
export class StillSet {
  readonly pen: Pen;

  constructor(
    readonly scene: SpaceScene,
    readonly camera: PerspectiveCamera,
    /** The colour of the card's effect in the arena. */
    readonly color: Color,
  ) {
    this.pen = scene.pen;
  }

  at(...spot: Spot): Vector3 {
    return spotAt(this.camera, ...spot);
  }

  craft(subject: ModelId | Blueprint, spot: Spot, pose: Angles, livery?: "rival"): Vessel {
    const model = typeof subject === "string" ? modelOf(subject, livery === "rival") : buildModel(subject);
    const vessel = new Vessel(model, this.scene.lighting);
    vessel.position.copy(this.at(...spot));
    turnTo(vessel, pose);
    vessel.bakeShadow(this.scene.renderer);
    this.scene.add(vessel);
    return vessel;
  }

  fire(weapon: WeaponId, from: Vector3, to: Vector3, flight: number, size = 1, seed = 1): void {
    WEAPONS[weapon](this.scene, { from, to, flight, size, seed, color: this.color });
  }

  cast(aura: AuraId, vessel: Vessel, progress: number, foe = vessel): void {
    AURAS[aura](this.pen, { vessel, foe, source: vessel, scene: this.scene, progress, color: this.color });
  }

  burst(at: Vector3, radius: number, age: number, color = this.color): Burst {
    return { at, radius, age, color, seed: Math.round(at.x * 100) };
  }

  /** Far behind everything, it lifts a dark hull off the sky and gives a card its colour at thumbnail size. */
  backlight(): void {
    this.pen.orb(this.at(0.5, 0.42, 260), 150, this.color, 0.42);
  }

  /** Lines of speed past a craft. */
  rush(vessel: Vessel, count = 30): void {
    const roll = seededRng(2);
    for (let streak = 0; streak < count; streak++) {
      const beside = offset(vessel.position, around(vessel.forward, roll() * TURN), 2.6 + roll() * 7);
      const head = offset(beside, vessel.forward, 4 - roll() * 18);
      this.pen.streak(head, offset(head, vessel.forward, -3 - roll() * 5), 0.06, this.color, 0.6 + roll());
    }
  }
}

/** A point on a craft's long axis, in ship units ahead of its origin. */
export function ahead(vessel: Vessel, distance: number): Vector3 {
  return vessel.pointAt(vec(0, 0, distance));
}
