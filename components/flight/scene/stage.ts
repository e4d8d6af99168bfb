import { Frustum, Matrix4, type PerspectiveCamera, Sphere, type Vector3 } from "three";
import { Craft } from "@/components/space/craft/craft";
import type { Pen } from "@/components/space/effects/pen";
import type { Model } from "@/components/space/kit/model";
import { vec } from "@/components/space/maths";
import type { SpaceScene } from "@/components/space/space-scene";
import type { Pose } from "@/lib/flight/flight-model";
import type { Vector } from "@/lib/flight/vector";
import { Wake } from "./wake";

/** What has not been drawn for this long gives back its textures. */
const KEPT_SECONDS = 40;

interface Actor {
  craft: Craft;
  wakes: Map<number, Wake>;
  lastSeen: number;
}

/** Lends out crafts for one frame at a time, and knows what the camera can see. */
export class Stage {
  readonly eye = vec();
  readonly forward = vec();
  private readonly frustum = new Frustum();
  private readonly actors = new Map<string, Actor>();

  constructor(private readonly scene: SpaceScene) {}

  get pen(): Pen {
    return this.scene.pen;
  }

  begin(camera: PerspectiveCamera): void {
    this.eye.copy(camera.position);
    camera.getWorldDirection(this.forward);
    this.frustum.setFromProjectionMatrix(
      new Matrix4().multiplyMatrices(camera.projectionMatrix, camera.matrixWorldInverse),
    );
    for (const [key, { craft, lastSeen }] of this.actors) {
      craft.visible = false;
      if (this.pen.time - lastSeen < KEPT_SECONDS) continue;
      craft.dispose();
      this.actors.delete(key);
    }
  }

  sees(position: Vector, radius: number): boolean {
    return this.frustum.intersectsSphere(new Sphere(vec().copy(position), radius));
  }

  /** Shows a craft in this frame. It is made on first use, and kept under its key. */
  cast(
    key: string,
    modelOf: () => Model,
    { position, yaw, pitch, bank }: Omit<Pose, "thrust">,
    scale: number,
  ): Craft {
    const actor = this.actors.get(key) ?? this.hire(key, modelOf());
    const { craft } = actor;
    actor.lastSeen = this.pen.time;
    craft.visible = true;
    craft.position.copy(position);
    // A model's nose is +Z, and a yaw of 0 is −Z.
    craft.rotation.set(-pitch, Math.PI - yaw, bank, "YXZ");
    craft.scale.setScalar(scale);
    return craft;
  }

  /** Draws a trail from a point of a craft that has been cast, given in ship units. Each `lane` has its own. */
  trail(
    key: string,
    lane: number,
    from: Vector3,
    look: { seconds: number; radius: number; power: number },
  ): void {
    const actor = this.actors.get(key);
    if (!actor) return;
    const wake = actor.wakes.get(lane) ?? new Wake(look.seconds, look.radius);
    actor.wakes.set(lane, wake);
    const depthOf = (point: Vector3): number => point.clone().sub(this.eye).dot(this.forward);
    wake.draw(this.pen, actor.craft.pointAt(from), actor.craft.glow, look.power, depthOf);
  }

  private hire(key: string, model: Model): Actor {
    const { ambience, renderer } = this.scene;
    const craft = new Craft(model, ambience, 512);
    // These crafts turn all the time, so the shadow is cast from straight above, where it is right for any heading.
    craft.quaternion.setFromUnitVectors(vec(0.05, 1, 0.1).normalize(), ambience.uniforms.keyDir.value);
    craft.bakeShadow(renderer);
    const actor = { craft, wakes: new Map(), lastSeen: 0 };
    this.scene.add(craft);
    this.actors.set(key, actor);
    return actor;
  }
}
