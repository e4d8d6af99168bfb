import type { Ball } from "./solids";
import {
  direction,
  dot,
  eased,
  length,
  moved,
  scaled,
  span,
  STILL,
  turnBetween,
  unit,
  type Vector,
} from "./vector";

/** Every step is this long, so that a flight is the same at any frame rate. */
export const STEP_SECONDS = 1 / 60;
/** The Cruiser's cruising speed, in metres a second. */
export const CRUISING_SPEED = 72;
export const BOOST_FACTOR = 2.6;
export const MAX_PITCH = 0.85;
export const SHIP_RADIUS = 6;

const TURN_RATE = 1.45;
const BOOSTED_TURN_SHARE = 0.72;
const MAX_BANK = 0.7;
const BOUNCE = 0.35;
/** How quickly each thing follows the controls, per second. */
const RATES = { turn: 5.5, pitch: 2.4, bank: 4.5, engine: 6, drive: 1.15, coast: 0.3, brake: 2.8, grip: 2.6 };

export interface Controls {
  /** From −1 (left) to 1. */
  turn: number;
  /** From −1 (down) to 1. It sets an angle, not a rate, so a ship left alone levels out. */
  climb: number;
  /** From −1 (brake) to 1. */
  throttle: number;
  boost: boolean;
}

export const HANDS_OFF: Controls = { turn: 0, climb: 0, throttle: 0, boost: false };

/** All that is needed to draw a ship. */
export interface Pose {
  position: Vector;
  yaw: number;
  pitch: number;
  /** Radians, right wing down. */
  bank: number;
  /** 0 idle, 1 cruising, 2 boosting. */
  thrust: number;
}

export interface Body extends Pose {
  velocity: Vector;
  yawRate: number;
}

export function atRest({ position, yaw }: Pick<Pose, "position" | "yaw">): Body {
  return { position, yaw, pitch: 0, bank: 0, thrust: 0, velocity: STILL, yawRate: 0 };
}

/** One step on. The ship slides through a turn until its drive has caught up with its nose. */
export function fly(body: Body, { turn, climb, throttle, boost }: Controls, cruisingSpeed: number): Body {
  const follow = (value: number, goal: number, rate: number): number =>
    eased(value, goal, rate, STEP_SECONDS);
  const boosting = boost && throttle >= 0;
  const yawRate = follow(body.yawRate, turn * TURN_RATE * (boosting ? BOOSTED_TURN_SHARE : 1), RATES.turn);
  const yaw = turnBetween(0, body.yaw + yawRate * STEP_SECONDS);
  const pitch = follow(body.pitch, climb * MAX_PITCH, RATES.pitch);

  const nose = direction(yaw, pitch);
  const ahead = dot(body.velocity, nose);
  const slide = moved(body.velocity, nose, -ahead);
  const drive = boosting ? BOOST_FACTOR : Math.max(0, throttle);
  const rate = drive > 0 ? RATES.drive : RATES.coast - throttle * RATES.brake;
  const velocity = moved(
    scaled(slide, follow(1, 0, RATES.grip)),
    nose,
    follow(ahead, drive * cruisingSpeed, rate),
  );

  return {
    position: moved(body.position, velocity, STEP_SECONDS),
    yaw,
    pitch,
    bank: follow(body.bank, turn * MAX_BANK, RATES.bank),
    thrust: follow(body.thrust, boosting ? 2 : drive, RATES.engine),
    velocity,
    yawRate,
  };
}

/** Pushes a ship out of whatever it has flown into. `impact` is the speed at which it hit; no harm is done. */
export function glanceOff(start: Body, solids: readonly Ball[]): { body: Body; impact: number } {
  let body = start;
  let impact = 0;
  for (const { position, radius } of solids) {
    const away = span(position, body.position);
    if (length(away) >= radius + SHIP_RADIUS) continue;
    const outward = unit(away);
    const closing = Math.max(0, -dot(body.velocity, outward));
    impact = Math.max(impact, closing);
    body = {
      ...body,
      position: moved(position, outward, radius + SHIP_RADIUS),
      velocity: moved(body.velocity, outward, closing * (1 + BOUNCE)),
    };
  }
  return { body, impact };
}

/** For a frame that falls between two steps. */
export function poseBetween(from: Pose, to: Pose, share: number): Pose {
  const mix = (part: "pitch" | "bank" | "thrust"): number => from[part] + (to[part] - from[part]) * share;
  return {
    position: moved(from.position, span(from.position, to.position), share),
    yaw: from.yaw + turnBetween(from.yaw, to.yaw) * share,
    pitch: mix("pitch"),
    bank: mix("bank"),
    thrust: mix("thrust"),
  };
}
