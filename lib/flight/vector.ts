// three.js has all this, but flight must also run where it is not loaded: with 3D off, and in Node.

/** Metres. X is east, Y is up and Z is south. */
export interface Vector {
  readonly x: number;
  readonly y: number;
  readonly z: number;
}

export const STILL: Vector = { x: 0, y: 0, z: 0 };

/** `from`, moved by `amount` times `along`. */
export function moved(from: Vector, along: Vector, amount = 1): Vector {
  return { x: from.x + along.x * amount, y: from.y + along.y * amount, z: from.z + along.z * amount };
}

export function span(from: Vector, to: Vector): Vector {
  return moved(to, from, -1);
}

export function scaled(vector: Vector, factor: number): Vector {
  return moved(STILL, vector, factor);
}

export function dot(a: Vector, b: Vector): number {
  return a.x * b.x + a.y * b.y + a.z * b.z;
}

export function length(vector: Vector): number {
  return Math.sqrt(dot(vector, vector));
}

export function distance(a: Vector, b: Vector): number {
  return Math.sqrt((a.x - b.x) ** 2 + (a.y - b.y) ** 2 + (a.z - b.z) ** 2);
}

/** A vector with no length has no direction, so it is given one: up. */
export function unit(vector: Vector): Vector {
  const size = length(vector);
  return size > 1e-9 ? scaled(vector, 1 / size) : { x: 0, y: 1, z: 0 };
}

/** Yaw is in radians clockwise from north, and pitch upwards from level. */
export function direction(yaw: number, pitch = 0): Vector {
  const level = Math.cos(pitch);
  return { x: Math.sin(yaw) * level, y: Math.sin(pitch), z: -Math.cos(yaw) * level };
}

export function yawOf({ x, z }: Vector): number {
  return Math.atan2(x, -z);
}

export function pitchOf({ x, y, z }: Vector): number {
  return Math.atan2(y, Math.hypot(x, z));
}

/** The shorter way round, from −π to π. */
export function turnBetween(fromYaw: number, toYaw: number): number {
  return Math.atan2(Math.sin(toYaw - fromYaw), Math.cos(toYaw - fromYaw));
}

export function clamp(value: number, limit: number): number {
  return Math.min(limit, Math.max(-limit, value));
}

/** Closes on `goal` at `rate` per second, by the same amount however the time is cut up. */
export function eased(value: number, goal: number, rate: number, seconds: number): number {
  return goal + (value - goal) * Math.exp(-rate * seconds);
}
