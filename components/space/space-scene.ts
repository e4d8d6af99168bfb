import {
  type Color,
  Group,
  type PerspectiveCamera,
  type Texture,
  TextureLoader,
  type Vector3,
  type WebGLRenderer,
} from "three";
import type { OrdnanceId } from "@/lib/visuals/ids";
import { Craft } from "./craft/craft";
import { wearTexture } from "./craft/textures";
import { Pen } from "./effects/pen";
import { Lighting } from "./materials";
import { vec } from "./maths";
import { modelOf } from "./models/catalogue";
import { type BackdropShape, type ZoneId, zonePicture } from "./pictures";
import { Backdrop, BACKDROP_REACH } from "./sky/backdrop";
import { ZONES } from "./sky/zones";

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

const ORDNANCE_SHADOW_PIXELS = 256;

/** What every view of space has: a sky, its light, a pen for effects, and a pool of flying ordnance. */
export class SpaceScene extends Group {
  readonly lighting = new Lighting();
  readonly backdrop = new Backdrop(this.lighting);
  readonly pen = new Pen(this.lighting);
  private readonly ordnance: { id: OrdnanceId; craft: Craft }[] = [];

  constructor(readonly renderer: WebGLRenderer) {
    super();
    this.add(this.backdrop, this.pen);
  }

  /** Takes on a zone's light at once, and its sky when that has loaded. Returns a way to stop waiting. */
  enter(zone: ZoneId, shape: BackdropShape, onSettled: () => void): () => void {
    let wanted = true;
    this.lighting.lightFor(ZONES[zone]);
    const settle = (picture?: Texture): void => {
      if (!wanted) return;
      if (picture) this.backdrop.show(picture, BACKDROP_REACH[shape]);
      onSettled();
    };
    // Without its picture the sky stays black, and all else goes on.
    new TextureLoader().load(zonePicture(zone, shape), settle, undefined, () => settle());
    return () => {
      wanted = false;
    };
  }

  /** Prepares one frame: `draw` places the crafts and draws the effects. */
  compose(camera: PerspectiveCamera, time: number, draw: () => void): void {
    for (const { craft } of this.ordnance) craft.visible = false;
    this.pen.begin(camera, time);
    draw();
    for (const child of this.children) if (child instanceof Craft && child.visible) child.present(this.pen);
    this.pen.end();
    this.backdrop.followLens();
  }

  /** Shows a piece of ordnance for this frame only. */
  fly(id: OrdnanceId, position: Vector3, direction: Vector3, unit: number, roll: number): void {
    const spare = this.ordnance.find((item) => item.id === id && !item.craft.visible)?.craft;
    const craft = spare ?? new Craft(modelOf(id), this.lighting, ORDNANCE_SHADOW_PIXELS);
    craft.visible = true;
    craft.thrust = 1.6;
    craft.position.copy(position);
    craft.scale.setScalar(unit);
    craft.quaternion.setFromUnitVectors(vec(0, 0, 1), direction);
    craft.rotateZ(roll);
    if (spare) return;
    craft.bakeShadow(this.renderer);
    this.ordnance.push({ id, craft });
    this.add(craft);
  }

  /** Frees what it holds on the GPU. */
  override dispose(): void {
    for (const child of [...this.children]) child.dispose();
    this.ordnance.length = 0;
    // A shared texture holds on to every renderer that has used it, until it is disposed.
    wearTexture().dispose();
  }
}
