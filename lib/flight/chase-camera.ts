import type { Pose } from "./flight-model";
import { direction, dot, eased, moved, span, turnBetween, type Vector } from "./vector";

/** The part of the camera that trails behind the ship's own movement. */
export interface Chase {
  yaw: number;
  pitch: number;
  roll: number;
  /** From 0 at rest to 1 at full boost. */
  rush: number;
}

interface Camera {
  position: Vector;
  forward: Vector;
  right: Vector;
  up: Vector;
  /** The tangent of half the field of view, across and up. */
  reachX: number;
  reachY: number;
}

const BEHIND = 25;
const ABOVE = 10;
const LOOK_DOWN = 0.16;
const REACH_UP = 0.5;
/** A narrow screen sees more above and below, rather than less to the sides than this. */
const LEAST_REACH_ACROSS = 0.4;

export function chaseFrom({ yaw }: Pose): Chase {
  return { yaw, pitch: 0, roll: 0, rush: 0 };
}

/** With `calm`, for reduced motion, the camera neither rolls nor pulls back. */
export function follow(chase: Chase, ship: Pose, rush: number, seconds: number, calm: boolean): Chase {
  return {
    yaw: ship.yaw + eased(turnBetween(ship.yaw, chase.yaw), 0, 5.5, seconds),
    pitch: eased(chase.pitch, ship.pitch * 0.7, 4, seconds),
    roll: calm ? 0 : eased(chase.roll, ship.bank * 0.16, 3, seconds),
    rush: calm ? 0 : eased(chase.rush, rush, 3, seconds),
  };
}

export function cameraOf({ yaw, pitch, roll, rush }: Chase, ship: Vector, aspect: number): Camera {
  const reachY = Math.max(REACH_UP, LEAST_REACH_ACROSS / aspect) * (1 + rush * 0.22);
  const astern = moved(ship, direction(yaw, pitch), -BEHIND - rush * 2);
  const level = direction(yaw + Math.PI / 2);
  const upright = direction(yaw, pitch - LOOK_DOWN + Math.PI / 2);
  const rolled = (main: Vector, other: Vector, angle: number): Vector =>
    moved(moved(main, main, Math.cos(angle) - 1), other, Math.sin(angle));
  return {
    position: moved(astern, direction(yaw, pitch + Math.PI / 2), ABOVE),
    forward: direction(yaw, pitch - LOOK_DOWN),
    right: rolled(level, upright, -roll),
    up: rolled(upright, level, roll),
    reachX: reachY * aspect,
    reachY,
  };
}

/** A place on the screen: from −1 to 1, rightwards and upwards. Beyond that it is out of sight. */
export interface Spot {
  x: number;
  y: number;
}

const FAR_OUT = 1000;

/** What lies behind the camera is put far out to the side that is the shorter turn. */
export function project(camera: Camera, point: Vector): Spot {
  const ray = span(camera.position, point);
  const [across, up, depth] = [dot(ray, camera.right), dot(ray, camera.up), dot(ray, camera.forward)];
  if (depth <= 0) return { x: across < 0 ? -FAR_OUT : FAR_OUT, y: 0 };
  return { x: across / depth / camera.reachX, y: up / depth / camera.reachY };
}
