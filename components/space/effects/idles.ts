import { range } from "@/lib/engine/core/list";
import type { EscortId, HardwareId } from "@/lib/visuals/ids";
import type { Vessel } from "../craft/vessel";
import { anyDirection, around, offset, seededRng, TURN, vec } from "../maths";
import type { Pen } from "./pen";
import { deckAxis } from "./spell";
import { comet, flare, inflow, lightning, ring } from "./strokes";

/** One moment of a craft's wait. */
interface Waiting {
  /** In seconds. It stands still under reduced motion. */
  time: number;
  /** How near a craft that builds up to something is, from 0 to 1. */
  charge: number;
}

type Idle = (pen: Pen, vessel: Vessel, waiting: Waiting) => void;

function turning(speed: number): Idle {
  return (_pen, vessel, { time }) => void vessel.rotateY(time * speed);
}

function scanning(speed: number): Idle {
  return (_pen, vessel, { time }) => void vessel.rotateY(Math.sin(time * speed) * 0.5);
}

/** What escorts and hardware do between their actions. The others keep still. */
export const IDLES: Partial<Record<EscortId | HardwareId, Idle>> = {
  flywheel: (_pen, vessel, { time }) => void vessel.rotateZ(time * 3),
  loop: (_pen, vessel, { time }) => void vessel.rotateX(time * 1.2),
  crane: scanning(0.6),
  dish: scanning(1.1),
  loom: scanning(0.4),
  keep: turning(0.4),
  hopper: turning(1.1),
  dyson: turning(0.6),
  symbiote(_pen, vessel, { time }) {
    const breath = Math.sin(time * 2.6) * 0.06;
    vessel.scale.multiply(vec(1 - breath, 1 + breath, 1 - breath));
    vessel.rotateY(Math.sin(time * 0.7) * 0.6);
  },
  radiator(pen, vessel, { time }) {
    const mouth = { at: vessel.pointAt(vec(0, 0, 3)), radius: vessel.radius, color: vessel.glow };
    inflow(pen, { ...mouth, age: time * 0.6, seed: 1 }, 8, 1);
  },
  coil(pen, vessel, { time }) {
    const roll = seededRng(Math.floor(time * 5));
    const top = vessel.muzzle(0);
    for (const arc of range(2)) {
      const stroke = { radius: vessel.unit * 0.16, color: vessel.glow, power: 2.4 };
      lightning(pen, top, offset(top, anyDirection(roll), vessel.radius), stroke, roll() * 1e6 + arc, 0.25);
    }
  },
  furnace(pen, vessel, { time }) {
    const stroke = { radius: vessel.unit * 0.16, color: vessel.glow, power: 2 };
    comet(pen, vessel.muzzle(0), around(vessel.forward, 1 + time * 0.3), vessel.unit * 2.4, stroke, [
      time * 0.5,
      0.5,
    ]);
  },
  hive(pen, vessel, { time }) {
    for (const bee of range(5)) {
      const out = around(around(vessel.forward, bee * 1.3), time * (1.5 + bee * 0.2) + bee * 2);
      pen.orb(offset(vessel.centre(), out, vessel.radius * 1.1), vessel.unit * 0.4, vessel.glow, 2.6);
    }
  },
  mine(pen, vessel, { time }) {
    const ping = (time * 0.5) % 1;
    const stroke = { radius: vessel.unit * 0.1, color: vessel.glow, power: (1 - ping) * 1.8 };
    ring(pen, vessel.centre(), deckAxis(vessel), vessel.radius * (0.8 + ping * 0.7), stroke);
    vessel.rotateY(time * 0.5);
  },
  buoy(pen, vessel, { time }) {
    const lamp = vessel.muzzle(0);
    for (const half of [0, TURN / 2]) {
      const tip = offset(lamp, around(deckAxis(vessel), time * 1.4 + half), vessel.radius * 1.6);
      pen.streak(lamp, tip, vessel.unit * 0.8, vessel.glow, 1.3);
    }
  },
  mortar(pen, vessel, { time, charge }) {
    const muzzle = { at: vessel.muzzle(0), radius: vessel.radius * (0.7 + charge * 0.6), color: vessel.glow };
    inflow(pen, { ...muzzle, age: time * (0.4 + charge), seed: 2 }, 8 + charge * 18, 1);
    flare(
      pen,
      muzzle.at,
      vessel.unit * (0.8 + charge ** 2 * 2.4),
      vessel.glow,
      1 + Math.sin(time * 9 * charge) * 0.15,
    );
    // A dial that closes as the shot comes due.
    ring(
      pen,
      muzzle.at,
      pen.facing(muzzle.at),
      vessel.unit * 2.2,
      { radius: vessel.unit * 0.16, color: vessel.glow, power: 2.2 },
      [0.25, 0.25 + charge],
    );
  },
};
