import { MathUtils, type Vector3 } from "three";
import type { Pen } from "@/components/space/effects/pen";
import { glowColor } from "@/components/space/materials";
import { dice, offset, smoothstep, vec } from "@/components/space/maths";
import { range } from "@/lib/engine/core/list";

const BOX_METRES = 150;
const DUST = glowColor("#b8d4ff");
const roll = dice(21);
const MOTES = range(220).map(() => vec(roll(), roll(), roll()).multiplyScalar(BOX_METRES));

/** Dust that stands still in space, in a box that wraps round the view. Its streaks are what make speed felt. */
export function drawMotes(pen: Pen, eye: Vector3, forward: Vector3, velocity: Vector3): void {
  const middle = offset(eye, forward, BOX_METRES * 0.45);
  const wrap = (place: number, centre: number): number =>
    centre + MathUtils.euclideanModulo(place - centre, BOX_METRES) - BOX_METRES / 2;
  const speed = velocity.length();
  // Reduced motion keeps the dust, but not its streaks.
  const smear = pen.flashes ? 0.012 + speed * 0.00028 : 0;
  for (const mote of MOTES.slice(0, pen.ration(MOTES.length))) {
    const head = vec(wrap(mote.x, middle.x), wrap(mote.y, middle.y), wrap(mote.z, middle.z));
    const depth = head.clone().sub(eye).dot(forward);
    const power = smoothstep(depth, 6, 22) * (1 - smoothstep(head.distanceTo(middle), 55, 75));
    pen.streak(
      head,
      offset(head, velocity, smear).addScaledVector(forward, 0.3),
      0.07 + depth * 0.0028,
      DUST,
      power * (0.7 + speed * 0.002),
    );
  }
}
