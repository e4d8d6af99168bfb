import type { Object3D } from "three";
import { glowColor } from "../materials";
import { around, dice, offset, TURN, vec } from "../maths";
import type { Pen } from "./pen";

const DUST = glowColor("#a8c8ff");

/** Motes that slide past a craft, so that it seems under way. */
export function drawDust(pen: Pen, { position, quaternion, scale }: Object3D): void {
  const roll = dice(8);
  const forward = vec(0, 0, 1).applyQuaternion(quaternion);
  for (let mote = 0; mote < pen.ration(36); mote++) {
    const beside = offset(position, around(forward, roll() * TURN), scale.x * (3 + roll() * 10));
    const way = (roll() + pen.time * (0.06 + roll() * 0.05)) % 1;
    const head = offset(beside, forward, scale.x * (34 - way * 44));
    pen.streak(
      head,
      offset(head, forward, scale.x * 0.9),
      scale.x * 0.06,
      DUST,
      Math.sin(way * Math.PI) * 0.9,
    );
  }
}
