import { STEP_SECONDS } from "./flight-model";

/** A frame that comes later than this counts as this late, so that a stall never jumps the ship ahead. */
const LONGEST_FRAME_SECONDS = 0.25;

interface Tick {
  /** The frame's length. */
  seconds: number;
  /** How many fixed steps are due. */
  steps: number;
  /** Seconds left over, to pass in with the next frame. */
  spare: number;
}

/** Turns frames of any length into whole steps. */
export function tick(spare: number, frameSeconds: number): Tick {
  const seconds = Math.min(LONGEST_FRAME_SECONDS, Math.max(0, frameSeconds));
  const steps = Math.floor((spare + seconds) / STEP_SECONDS);
  return { seconds, steps, spare: spare + seconds - steps * STEP_SECONDS };
}
