import { type Color, MathUtils, type PerspectiveCamera, type Vector3 } from "three";
import { Vessel } from "@/components/space/craft/vessel";
import { AURAS } from "@/components/space/effects/auras";
import type { Pen } from "@/components/space/effects/pen";
import type { Burst } from "@/components/space/effects/strokes";
import { WEAPONS } from "@/components/space/effects/weapons";
import { type Angles, spotAt, turnTo } from "@/components/space/framing";
import type { Scheme } from "@/components/space/kit/finish";
import { type Blueprint, buildModel, type Model } from "@/components/space/kit/model";
import { around, seededRng, offset, type Triple, TURN, vec } from "@/components/space/maths";
import { modelOf, paintedModel } from "@/components/space/models/catalogue";
import type { SpaceScene } from "@/components/space/space-scene";
import type { AuraId, ModelId, WeaponId } from "@/lib/visuals/ids";
import { Pane } from "./pane";

/** In shares of the picture, from its top left. */
export type Place = readonly [across: number, down: number];
/** Across and down the picture in shares, then depth. At depth 16 a ship about fills a card. */
export type Spot = Triple;

export type Subject = ModelId | Blueprint;

/** A craft's radius over its distance. */
const SMALL = 0.15;
const props = new WeakMap<Blueprint, Model>();

export type Livery = "rival" | Scheme;

function modelFor(subject: Subject, livery?: Livery): Model {
  if (typeof subject === "string")
    return typeof livery === "object" ? paintedModel(subject, livery) : modelOf(subject, livery === "rival");
  const model = props.get(subject) ?? buildModel(subject);
  props.set(subject, model);
  return model;
}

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

  craft(subject: Subject, spot: Spot, pose: Angles, livery?: Livery): Vessel {
    return this.add(modelFor(subject, livery), this.at(...spot), 1, (vessel) => turnTo(vessel, pose));
  }

  /** Stands a craft at a point in the world, with its nose along a direction. */
  aim(subject: Subject, at: Vector3, direction: Vector3, scale = 1, rollDegrees = 0): Vessel {
    return this.add(modelFor(subject), at, scale, (vessel) => {
      vessel.lookAt(at.clone().add(direction));
      vessel.rotateZ(MathUtils.degToRad(rollDegrees));
    });
  }

  /** Fixes a craft to another, at a point in the other's ship units, turned as the other is and then by `pose`. */
  mount(subject: Subject, on: Vessel, at: Triple, scale = 1, [tilt, yaw, roll]: Angles = [0, 0, 0]): Vessel {
    const { degToRad } = MathUtils;
    return this.add(modelFor(subject), on.pointAt(vec(...at)), scale * on.unit, (vessel) => {
      vessel.quaternion.copy(on.quaternion);
      vessel.rotateX(degToRad(tilt)).rotateY(degToRad(yaw)).rotateZ(degToRad(roll));
    });
  }

  /** A flat sheet of light, as bright at each corner as `powerAt` says. */
  pane(corners: readonly Vector3[], color: Color, powerAt: (corner: number) => number): void {
    this.scene.add(new Pane(corners, color, powerAt));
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

  private add(model: Model, at: Vector3, scale: number, turn: (vessel: Vessel) => void): Vessel {
    // A crowd of small things would take long to shadow as finely as a subject.
    const isSmall = (model.sphere.radius * scale) / at.length() < SMALL;
    const vessel = new Vessel(model, this.scene.lighting, isSmall ? 256 : 1024);
    vessel.position.copy(at);
    vessel.scale.setScalar(scale);
    turn(vessel);
    vessel.bakeShadow(this.scene.renderer);
    this.scene.add(vessel);
    return vessel;
  }
}

/** A point on a craft's long axis, in ship units ahead of its origin. */
export function ahead(vessel: Vessel, distance: number): Vector3 {
  return vessel.pointAt(vec(0, 0, distance));
}
