import { sha256 } from "@noble/hashes/sha2";
import { utf8ToBytes } from "@noble/hashes/utils";
import { at } from "./list";

/**
 * The 128 bits of an sfc32 generator, as plain JSON. Drawing advances it in place, so rules draw from a
 * `copyRng` of the one in their input state.
 */
export type Rng = [number, number, number, number];

/** Streams are split by a cryptographic hash, so knowing one shuffle says nothing about another. */
export function createRng(seed: string, stream = ""): Rng {
  const digest = new DataView(sha256(utf8ToBytes(`${seed}/${stream}`)).buffer);
  return [digest.getInt32(0), digest.getInt32(4), digest.getInt32(8), digest.getInt32(12)];
}

export function copyRng(rng: Readonly<Rng>): Rng {
  return [rng[0], rng[1], rng[2], rng[3]];
}

/** A new generator drawn from this one: far cheaper than `createRng`, for search. */
export function forkRng(rng: Rng): Rng {
  return [nextWord(rng), nextWord(rng), nextWord(rng), nextWord(rng)];
}

function nextWord(rng: Rng): number {
  const word = (rng[0] + rng[1] + rng[3]) | 0;
  rng[0] = rng[1] ^ (rng[1] >>> 9);
  rng[1] = (rng[2] + (rng[2] << 3)) | 0;
  rng[2] = (((rng[2] << 21) | (rng[2] >>> 11)) + word) | 0;
  rng[3] = (rng[3] + 1) | 0;
  return word;
}

/** Uniform in [0, 1). */
export function random(rng: Rng): number {
  return (nextWord(rng) >>> 0) / 2 ** 32;
}

/** Uniform in 0 … bound − 1. */
export function randomBelow(rng: Rng, bound: number): number {
  return Math.floor(random(rng) * bound);
}

export function pick<T>(rng: Rng, items: readonly T[]): T {
  return at(items, randomBelow(rng, items.length));
}

export function shuffled<T>(rng: Rng, items: readonly T[]): T[] {
  const order = items.slice();
  for (let last = order.length - 1; last > 0; last--) {
    const other = randomBelow(rng, last + 1);
    const moved = at(order, other);
    order[other] = at(order, last);
    order[last] = moved;
  }
  return order;
}
