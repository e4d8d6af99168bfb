import type { Craft } from "../craft/craft";
import type { Pen } from "../effects/pen";
import type { Finish, Palette } from "../kit/finish";
import type { Kit } from "../kit/kit";

export interface BossPalette extends Palette {
  /** Smoulders in the first phase, and glares in the second. */
  heat: Finish;
}

/** One moment of a boss's wait. */
export interface BossMoment {
  /** In seconds. It stands still under reduced motion. */
  time: number;
  /** From 0 in the first phase to 1 in the second. */
  open: number;
}

export interface BossDesign {
  /**
   * Called with `open` at 0 and at 1, for the two phases. One model is blended into the other, so `open` may move
   * parts with `kit.turned` but never adds, resizes or removes one. All must lie within about 8 units of the origin
   * on each axis, which is as far as occlusion is baked.
   */
  build(kit: Kit, palette: BossPalette, open: number): void;
  /** The light, fire and smoke that it is never without. */
  idle(pen: Pen, craft: Craft, moment: BossMoment): void;
}
