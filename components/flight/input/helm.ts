import type { Controls } from "@/lib/flight/flight-model";
import { clamp } from "@/lib/flight/vector";

/** By place on the keyboard, so that they lie the same on any layout. */
const KEYS = {
  left: ["KeyA", "ArrowLeft"],
  right: ["KeyD", "ArrowRight"],
  thrust: ["KeyW", "ArrowUp"],
  brake: ["KeyS", "ArrowDown"],
  climb: ["KeyR", "PageUp"],
  dive: ["KeyF", "PageDown"],
  boost: ["ShiftLeft", "ShiftRight"],
};

export function isFlightKey(code: string): boolean {
  return Object.values(KEYS).some((codes) => codes.includes(code));
}

/** Places in the browser's standard gamepad layout. */
export const PAD = {
  a: 0,
  b: 1,
  y: 3,
  rightBumper: 5,
  leftTrigger: 6,
  rightTrigger: 7,
  start: 9,
  up: 12,
  down: 13,
  left: 14,
  right: 15,
};
const DEAD_ZONE = 0.16;

/** Nothing near the middle, then gently at first, for fine aim. */
function shaped(axis: number): number {
  const past = Math.max(0, Math.abs(clamp(axis, 1)) - DEAD_ZONE) / (1 - DEAD_ZONE);
  return past === 0 ? 0 : Math.sign(axis) * past ** 1.5;
}

/** What is being held, on every device at once. */
export class Helm {
  private readonly keys = new Set<string>();
  /** A drag by mouse or finger, from −1 to 1 rightwards and downwards. It also opens the throttle. */
  private stick: { x: number; y: number } | null = null;
  private boosting = false;

  setKey(code: string, down: boolean): void {
    if (down) this.keys.add(code);
    else this.keys.delete(code);
  }

  setStick(stick: { x: number; y: number } | null): void {
    this.stick = stick;
  }

  setBoost(boosting: boolean): void {
    this.boosting = boosting;
  }

  /** For when the page may not hear of a release. */
  letGo(): void {
    this.keys.clear();
    this.stick = null;
    this.boosting = false;
  }

  read(pad: Pick<Gamepad, "axes" | "buttons"> | null): Controls {
    const held = (name: keyof typeof KEYS): number => Number(KEYS[name].some((code) => this.keys.has(code)));
    const pressed = (button: number): number => shaped(pad?.buttons[button]?.value ?? 0);
    const tilt = (axis: number): number => shaped(pad?.axes[axis] ?? 0);
    const { x = 0, y = 0 } = this.stick ?? {};
    const thrust = Math.max(held("thrust"), Number(this.stick !== null), pressed(PAD.rightTrigger));
    const brake = Math.max(held("brake"), pressed(PAD.leftTrigger));
    return {
      turn: clamp(held("right") - held("left") + shaped(x) + tilt(0), 1),
      climb: clamp(held("climb") - held("dive") - shaped(y) - tilt(1), 1),
      throttle: brake > 0 ? -brake : thrust,
      boost: held("boost") > 0 || this.boosting || pressed(PAD.rightBumper) > 0,
    };
  }
}
