import { type Color, Frustum, Matrix4, type PerspectiveCamera, Sphere, type Vector3 } from "three";
import { Craft } from "@/components/space/craft/craft";
import type { Pen } from "@/components/space/effects/pen";
import type { Model } from "@/components/space/kit/model";
import { smoothstep, vec } from "@/components/space/maths";
import type { SpaceScene } from "@/components/space/space-scene";
import type { Pose } from "@/lib/flight/flight-model";
import type { Vector } from "@/lib/flight/vector";

const SAMPLE_SECONDS = 0.05;
/** A longer jump than this is not flight, and leaves no trail. */
const BREAK_METRES = 90;

/** The trail of light behind a moving point. */
class Trail {
  private points: { at: Vector3; time: number }[] = [];

  constructor(
    private readonly seconds: number,
    private readonly radius: number,
  ) {}

  /** `depthOf` says how far in front of the viewer a point is: the trail ends before it would sweep over the lens. */
  draw(pen: Pen, head: Vector3, color: Color, power: number, depthOf: (point: Vector3) => number): void {
    const { time } = pen;
    const [newest] = this.points;
    if (newest && newest.at.distanceTo(head) > BREAK_METRES) this.points = [];
    this.points = this.points.filter((point) => time - point.time < this.seconds);
    const trail = [{ at: head, time }, ...this.points];
    if (!newest || time - newest.time > SAMPLE_SECONDS) this.points = trail;

    const passed = trail.findIndex(({ at }) => depthOf(at) < 4);
    const seen = passed < 0 ? trail : trail.slice(0, passed);
    if (seen.length < 2 || power < 0.02) return;
    pen.ribbon(
      seen.map(({ at, time: left }, index) => {
        const life = index === seen.length - 1 ? 0 : 1 - (time - left) / this.seconds;
        return {
          at,
          color,
          radius: this.radius * (0.4 + life * 0.6),
          power: power * life * smoothstep(depthOf(at), 4, 20),
        };
      }),
    );
  }
}

/** What has not been drawn for this long gives back its textures. */
const KEPT_SECONDS = 40;

interface PooledCraft {
  craft: Craft;
  trails: Map<number, Trail>;
  lastSeen: number;
}

/** Keeps the sector's crafts between frames, shows those that a frame asks for, and knows what the camera sees. */
export class CraftPool {
  readonly eye = vec();
  readonly forward = vec();
  private readonly frustum = new Frustum();
  private readonly crafts = new Map<string, PooledCraft>();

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
    for (const [key, { craft, lastSeen }] of this.crafts) {
      craft.visible = false;
      if (this.pen.time - lastSeen < KEPT_SECONDS) continue;
      craft.dispose();
      this.crafts.delete(key);
    }
  }

  sees(position: Vector, radius: number): boolean {
    return this.frustum.intersectsSphere(new Sphere(vec().copy(position), radius));
  }

  /** Shows a craft in this frame. It is made on first use, and kept under its key. */
  show(
    key: string,
    modelOf: () => Model,
    { position, yaw, pitch, bank }: Omit<Pose, "thrust">,
    scale: number,
  ): Craft {
    const pooled = this.crafts.get(key) ?? this.create(key, modelOf());
    const { craft } = pooled;
    pooled.lastSeen = this.pen.time;
    craft.visible = true;
    craft.position.copy(position);
    // A model's nose is +Z, and a yaw of 0 is −Z.
    craft.rotation.set(-pitch, Math.PI - yaw, bank, "YXZ");
    craft.scale.setScalar(scale);
    return craft;
  }

  /** Draws a trail from a point of a craft that is shown, given in ship units. Each `lane` has its own. */
  trail(
    key: string,
    lane: number,
    from: Vector3,
    look: { seconds: number; radius: number; power: number },
  ): void {
    const pooled = this.crafts.get(key);
    if (!pooled) return;
    const trail = pooled.trails.get(lane) ?? new Trail(look.seconds, look.radius);
    pooled.trails.set(lane, trail);
    const depthOf = (point: Vector3): number => point.clone().sub(this.eye).dot(this.forward);
    trail.draw(this.pen, pooled.craft.pointAt(from), pooled.craft.glow, look.power, depthOf);
  }

  private create(key: string, model: Model): PooledCraft {
    const { lighting, renderer } = this.scene;
    const craft = new Craft(model, lighting, 512);
    // These crafts turn all the time, so the shadow is cast from straight above, where it is right for any heading.
    craft.quaternion.setFromUnitVectors(vec(0.05, 1, 0.1).normalize(), lighting.uniforms.keyDir.value);
    craft.bakeShadow(renderer);
    const pooled = { craft, trails: new Map(), lastSeen: 0 };
    this.scene.add(craft);
    this.crafts.set(key, pooled);
    return pooled;
  }
}
