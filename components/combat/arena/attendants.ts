import type { PerspectiveCamera } from "three";
import { Vessel } from "@/components/space/craft/vessel";
import { explosion } from "@/components/space/effects/blasts";
import { IDLES } from "@/components/space/effects/idles";
import { FLAME } from "@/components/space/effects/strokes";
import { type Angles, fitInto, type Rect } from "@/components/space/framing";
import { easeOut } from "@/components/space/maths";
import { modelOf } from "@/components/space/models/catalogue";
import type { SpaceScene } from "@/components/space/space-scene";
import type { EscortId, HardwareId } from "@/lib/visuals/ids";
import type { ArenaLayout, Side } from "./layout";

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

interface Listed {
  id: number;
  slot: number;
}

export interface Attendant<Item> {
  item: Item;
  vessel: Vessel;
  /** Seconds since it came, or since it started to leave. */
  age: number;
  leaving: boolean;
  destroyed: boolean;
}

/** Small craft that come and go with a list in the shown view, so that a skip or a reload never loses one. */
export abstract class Attendants<Item extends Listed> {
  protected members: Attendant<Item>[] = [];
  private listed: readonly Item[] = [];
  private keptId: number | undefined;

  constructor(protected readonly scene: SpaceScene) {}

  /** Of the ship's depth. They stand in front of it, so that a wide wing never hides one. */
  protected abstract readonly depthShare: number;
  protected abstract modelFor(item: Item): EscortId | HardwareId;
  protected abstract rectFor(item: Item, placement: Placement): Rect;
  protected chargeOf?(item: Item): number;
  /** Draws it coming, or going in one piece, as `progress` runs to 1. */
  protected abstract drawPassage(member: Attendant<Item>, progress: number, reducedMotion: boolean): void;

  get moving(): boolean {
    return this.members.some(({ age, leaving }) => leaving || age < ARRIVAL_SECONDS);
  }

  vesselOf(item: Listed): Vessel | undefined {
    return this.find(item)?.vessel;
  }

  /** Makes its exit an explosion. */
  destroy(item: Listed): void {
    const member = this.find(item);
    if (member) member.destroyed = true;
  }

  /** Holds one back from leaving, and lets go of the one held before. */
  keep(item: Listed | null): void {
    this.keptId = item?.id;
    this.dismissUnlisted();
  }

  show(items: readonly Item[], placement: Placement): void {
    this.listed = items;
    this.dismissUnlisted();
    for (const item of items) {
      const member = this.members.find((other) => !other.leaving && this.same(other.item, item));
      if (member) member.item = item;
      else this.create(item, placement);
    }
  }

  setPlacement(placement: Placement): void {
    for (const member of this.members) this.place(member, placement);
  }

  /** Starts the frame, with each at its resting place. */
  arrange(elapsed: number): void {
    const gone = ({ leaving, age }: Attendant<Item>): boolean => leaving && age > EXIT_SECONDS;
    for (const { vessel } of this.members.filter(gone)) vessel.dispose();
    this.members = this.members.filter((member) => !gone(member));
    for (const member of this.members) {
      member.age += elapsed;
      member.vessel.reset();
    }
  }

  /** Ends the frame, once effects have moved them. */
  finish(reducedMotion: boolean): void {
    const { pen } = this.scene;
    for (const member of this.members.filter(({ vessel }) => vessel.visible)) {
      const { item, vessel, age, leaving, destroyed } = member;
      if (leaving && destroyed) this.drawLoss(member);
      else if (leaving || age < ARRIVAL_SECONDS)
        this.drawPassage(member, age / ARRIVAL_SECONDS, reducedMotion);
      if (leaving) continue;
      const time = reducedMotion ? 0 : pen.time + item.slot;
      IDLES[this.modelFor(item)]?.(pen, vessel, { time, charge: this.chargeOf?.(item) ?? 0 });
    }
  }

  /** A rematch counts its ids from 0 again. */
  private same(a: Item, b: Item): boolean {
    return a.id === b.id && a.slot === b.slot && this.modelFor(a) === this.modelFor(b);
  }

  private dismissUnlisted(): void {
    for (const member of this.members) {
      const stays =
        member.item.id === this.keptId || this.listed.some((item) => this.same(item, member.item));
      if (!stays && !member.leaving) Object.assign(member, { leaving: true, age: 0 });
    }
  }

  private find({ id }: Listed): Attendant<Item> | undefined {
    return this.members.findLast(({ item }) => item.id === id);
  }

  private create(item: Item, placement: Placement): void {
    const vessel = new Vessel(modelOf(this.modelFor(item)), this.scene.lighting, SHADOW_PIXELS);
    const member = { item, vessel, age: 0, leaving: false, destroyed: false };
    this.members.push(member);
    this.scene.add(vessel);
    this.place(member, placement);
  }

  private place({ vessel, item }: Attendant<Item>, placement: Placement): void {
    const { camera, depth, pose } = placement;
    fitInto(vessel.home, vessel.model, camera, {
      rect: this.rectFor(item, placement),
      depth: depth * this.depthShare,
      pose,
    });
    vessel.reset();
    vessel.bakeShadow(this.scene.renderer);
  }

  private drawLoss({ vessel, age }: Attendant<Item>): void {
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
    vessel.veil = Math.min(1, progress ** 3);
  }
}
