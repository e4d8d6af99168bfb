import { poseBetween, type Pose } from "./flight-model";
import { distance } from "./vector";

/** How far in the past another ship is drawn, so that there is nearly always a later report to fly towards. */
export const LAG_MS = 300;
/** Further than any ship flies between two reports: it was towed, or it docked. */
const JUMP_METRES = 400;
const REPORTS_KEPT = 12;
/** Lets the estimate of the delay follow a clock that drifts, or a network that has become slower. */
const DRIFT_MS = 2;

/** Turns another pilot's reports, which come unevenly, into a pose for every frame. */
export class Track {
  private reports: { pose: Pose; time: number }[] = [];
  /** Our clock less the pilot's, when a report comes at its quickest. */
  private offset = Infinity;

  /** `time` is on the pilot's clock, and `now` on ours. */
  report(pose: Pose, time: number, now: number): void {
    const last = this.reports.at(-1);
    if (last && (time < last.time || distance(last.pose.position, pose.position) > JUMP_METRES)) {
      this.reports = [];
      this.offset = Infinity;
    }
    this.offset = Math.min(this.offset + DRIFT_MS, now - time);
    this.reports = [...this.reports, { pose, time }].slice(-REPORTS_KEPT);
  }

  /** A ship that has fallen silent stays where it was last seen. */
  poseAt(now: number): Pose | undefined {
    const time = now - this.offset - LAG_MS;
    const to = this.reports.find((report) => report.time > time);
    const from = this.reports.findLast((report) => report.time <= time);
    if (!from || !to) return (from ?? to)?.pose;
    return poseBetween(from.pose, to.pose, (time - from.time) / (to.time - from.time));
  }
}
