import { createFrameJudge } from "@/components/space/quality";

/** Shares of the full resolution, across. The last has under a third of the pixels. */
const SHARPNESS = [1, 0.75, 0.55];

/** Gives up sharpness for frame rate, a step at a time: steering needs quick frames more than a duel does. */
export class Governor {
  private step = 0;
  private isSlow = createFrameJudge();

  /** Hears how long a frame took, and says how sharp the next may be. */
  afterFrame(seconds: number): number {
    if (this.isSlow(seconds * 1000) && this.step < SHARPNESS.length - 1) {
      this.step++;
      this.isSlow = createFrameJudge();
    }
    return SHARPNESS[this.step] ?? 1;
  }
}
