import { at } from "@/lib/engine/core/list";
import { steer } from "./autopilot";
import { atRest, type Body, fly, glanceOff, SHIP_RADIUS } from "./flight-model";
import { type Hostile, HOSTILES } from "./hostiles";
import { solidsNear } from "./solids";
import { direction, distance, moved, span, type Vector, yawOf } from "./vector";

/** Over most ships' cruising speed, and under the slowest boost, so that anyone can flee. */
const CHASE_SPEED = 100;
const PATROL_RADIUS = 85;
const PATROL_THROTTLE = 0.24;
/** Radians round the circle to the point that a patrol steers for. */
const PATROL_LEAD = 0.7;
const STAND_OFF = 70;
/** Patrols further than this from the player stand still, unseen. */
const WAKING_RANGE = 1500;

/** One body for each of `HOSTILES`. */
export function startPatrols(): Body[] {
  return HOSTILES.map(({ position }, index) =>
    atRest({
      position: moved(position, direction(index * 2.4), PATROL_RADIUS),
      yaw: index * 2.4 + Math.PI / 2,
    }),
  );
}

function patrolPoint({ position: post }: Hostile, body: Body): Vector {
  return moved(post, direction(yawOf(span(post, body.position)) + PATROL_LEAD), PATROL_RADIUS);
}

/** One step on. The `hunter` makes for the player, and the rest circle their posts. */
export function movePatrols(patrols: readonly Body[], player: Vector, hunter: Hostile | null): Body[] {
  return patrols.map((body, index) => {
    const hostile = at(HOSTILES, index);
    const range = distance(body.position, player);
    if (range > WAKING_RANGE) return body;
    const controls =
      hostile === hunter
        ? steer(body, player, range > STAND_OFF ? 1 : -1)
        : steer(body, patrolPoint(hostile, body), PATROL_THROTTLE);
    const flown = fly(body, controls, CHASE_SPEED);
    return glanceOff(flown, solidsNear(flown.position, SHIP_RADIUS)).body;
  });
}
