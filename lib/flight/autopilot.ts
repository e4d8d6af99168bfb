import { type Body, type Controls, MAX_PITCH, SHIP_RADIUS } from "./flight-model";
import { type Ball, solidsNear } from "./solids";
import {
  clamp,
  distance,
  dot,
  length,
  moved,
  pitchOf,
  span,
  turnBetween,
  unit,
  type Vector,
  yawOf,
} from "./vector";

const CLEARANCE = SHIP_RADIUS + 12;
const LOOK_AHEAD = { metres: 50, seconds: 1.2 };
/** Boost is cut this many seconds short of the goal. */
const RUN_IN_SECONDS = 1;

/** The goal, or a point beside the first solid in the way. */
function aimPoint({ position, velocity }: Body, goal: Vector): Vector {
  const way = unit(span(position, goal));
  const reach = Math.min(distance(position, goal), LOOK_AHEAD.metres + length(velocity) * LOOK_AHEAD.seconds);
  let first: { solid: Ball; along: number; miss: Vector } | null = null;
  for (const solid of solidsNear(position, reach)) {
    const along = dot(span(position, solid.position), way);
    const miss = span(solid.position, moved(position, way, along));
    const blocks = along > 0 && length(miss) < solid.radius + CLEARANCE;
    const isGoal = distance(solid.position, goal) < solid.radius;
    if (blocks && !isGoal && along < (first?.along ?? Infinity)) first = { solid, along, miss };
  }
  if (!first) return goal;
  return moved(first.solid.position, unit(first.miss), first.solid.radius * 1.25 + CLEARANCE);
}

/** The controls that take a ship towards a goal and round what lies between. */
export function steer(body: Body, goal: Vector, throttle = 1): Controls {
  const way = span(body.position, aimPoint(body, goal));
  const error = turnBetween(body.yaw, yawOf(way));
  return {
    turn: clamp(error * 2.6 - body.yawRate * 0.3, 1),
    climb: clamp(pitchOf(way) / MAX_PITCH, 1),
    throttle: Math.abs(error) < 1 ? throttle : throttle * 0.3,
    boost: false,
  };
}

/** As `steer`, but boosting while there is room to slow down again before the edge of `goal`. */
export function hurry(body: Body, goal: Ball): Controls {
  const controls = steer(body, goal.position);
  const room = distance(body.position, goal.position) - goal.radius;
  return {
    ...controls,
    boost: controls.throttle === 1 && room > length(body.velocity) * RUN_IN_SECONDS + 40,
  };
}
