import type { Color, Vector3 } from "three";
import type { Pen } from "@/components/space/effects/pen";
import { smoothstep } from "@/components/space/maths";

const SAMPLE_SECONDS = 0.05;
/** A longer jump than this is not flight, and leaves no trail. */
const BREAK_METRES = 90;

/** The trail of light behind a moving point. */
export class Wake {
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
