import { MathUtils, PerspectiveCamera, type Vector3 } from "three";
import { heading, vec } from "@/components/space/maths";

interface Framing {
  /** Radians round the line between the ships, which turns the view while both keep their place on screen. */
  orbit: number;
  /** Radians to the right. */
  pan: number;
  /** World units away from the ships. */
  retreat: number;
  zoom: number;
}

const SHOULDER: Framing = { orbit: 0, pan: 0, retreat: 0, zoom: 1 };
const WHOLE_FIELD: Framing = { orbit: 0.03, pan: 0, retreat: 6.5, zoom: 0.96 };
const EASING_PER_SECOND = 4;
const SHAKE_RADIANS = 0.007;

/** Moves the camera. Each frame starts over the shoulder, and the action asks for something else. */
export class CameraRig {
  /** The camera at rest, by which ships are fitted to the screen. */
  readonly rest = new PerspectiveCamera(30, 1, 3, 300);
  private readonly current = { ...SHOULDER };
  private wanted = SHOULDER;
  private shaking = 0;

  get moving(): boolean {
    return Math.abs(this.current.retreat - this.wanted.retreat) > 0.02;
  }

  /** Call at the start of each frame's action. */
  release(zoomed: boolean): void {
    this.wanted = zoomed ? WHOLE_FIELD : SHOULDER;
    this.shaking = 0;
  }

  /** Tracks the near ship's shot, closing in on the target as `flight` runs to 1. */
  follow(flight: number): void {
    if (this.wanted === WHOLE_FIELD) return;
    this.wanted = {
      orbit: -0.075,
      pan: 0.036 * flight,
      retreat: 1 + 2.6 * flight,
      zoom: 1.04 + 0.1 * flight,
    };
  }

  /** Drops behind the near ship, to look up the line of incoming fire. */
  face(flight: number): void {
    if (this.wanted === WHOLE_FIELD) return;
    this.wanted = { orbit: 0.085, pan: -0.022 * flight, retreat: -1.1, zoom: 0.97 };
  }

  shake(strength: number): void {
    this.shaking = Math.max(this.shaking, strength);
  }

  aim(
    camera: PerspectiveCamera,
    [near, far]: readonly [Vector3, Vector3],
    time: number,
    elapsed: number,
  ): void {
    const { current, wanted } = this;
    for (const key of ["orbit", "pan", "retreat", "zoom"] as const) {
      current[key] = MathUtils.damp(current[key], wanted[key], EASING_PER_SECOND, elapsed);
    }
    camera.copy(this.rest);
    camera.quaternion.setFromAxisAngle(heading(near, far), current.orbit);
    camera.position.copy(vec(0, 0, current.retreat).sub(near).applyQuaternion(camera.quaternion).add(near));
    const jolt = this.shaking * SHAKE_RADIANS;
    // A narrow screen has less room to either side.
    const pan = current.pan * Math.min(1, camera.aspect ** 2);
    camera.rotateY(Math.sin(time * 47) * jolt - pan).rotateX(Math.sin(time * 59) * jolt);
    camera.zoom = current.zoom;
    camera.updateProjectionMatrix();
  }
}
