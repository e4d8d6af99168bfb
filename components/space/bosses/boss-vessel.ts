import { at } from "@/lib/engine/core/list";
import type { BossId } from "@/lib/visuals/bosses";
import { Vessel } from "../craft/vessel";
import type { Pen } from "../effects/pen";
import type { Scheme } from "../kit/finish";
import type { Model } from "../kit/model";
import type { Lighting } from "../materials";
import { BOSS_DESIGNS, bossModel } from "./catalogue";

/** What differs between the phases. */
const BLENDED = ["position", "normal", "finish", "openness"];

/** A copy of the first phase that can be reshaped, with bounds that hold both. */
function workingCopy(first: Model, second: Model): Model {
  return {
    ...first,
    geometry: first.geometry.clone(),
    lamps: first.lamps.map((lamp) => ({ ...lamp, at: lamp.at.clone() })),
    muzzles: first.muzzles.map((muzzle) => muzzle.clone()),
    samples: [...first.samples, ...second.samples],
    sphere: first.sphere.clone().union(second.sphere),
  };
}

/** A boss in a scene: one mesh, which moves between the shapes of its two phases. */
export class BossVessel extends Vessel {
  override readonly bulk = 2;
  private readonly phases: readonly [Model, Model];
  private share = 0;

  constructor(
    readonly boss: BossId,
    scheme: Scheme,
    lighting: Lighting,
  ) {
    const phases = [bossModel(boss, scheme, 1), bossModel(boss, scheme, 2)] as const;
    super(workingCopy(...phases), lighting);
    this.phases = phases;
  }

  /** From 0 in the first phase to 1 in the second. Its shadow needs baking again after a change. */
  get open(): number {
    return this.share;
  }

  set open(share: number) {
    if (share === this.share) return;
    this.share = share;
    const [first, second] = this.phases;
    const { geometry, lamps, muzzles } = this.model;
    for (const name of BLENDED) {
      const attribute = geometry.getAttribute(name);
      const [from, to] = [first.geometry.getAttribute(name).array, second.geometry.getAttribute(name).array];
      from.forEach(
        (value, index) => (attribute.array[index] = value + ((to[index] ?? value) - value) * share),
      );
      attribute.needsUpdate = true;
    }
    lamps.forEach((lamp, index) =>
      lamp.at.lerpVectors(at(first.lamps, index).at, at(second.lamps, index).at, share),
    );
    muzzles.forEach((muzzle, index) =>
      muzzle.lerpVectors(at(first.muzzles, index), at(second.muzzles, index), share),
    );
  }

  idle(pen: Pen, time: number): void {
    BOSS_DESIGNS[this.boss].idle(pen, this, { time, open: this.share });
  }
}
