import { random, type Rng } from "@/lib/engine/core/rng";

/**
 * All the items in a random order, with the heavier ones likelier to come early. Each item takes one draw, so
 * two players on one seed get the same order, and can each pass over what they already have.
 */
export function weightedOrder<T>(rng: Rng, items: readonly T[], weightOf: (item: T) => number): T[] {
  return items
    .map((item) => ({ item, wait: waitOf(random(rng)) / weightOf(item) }))
    .filter(({ wait }) => wait < Infinity)
    .sort((a, b) => a.wait - b.wait)
    .map(({ item }) => item);
}

/** Stands in for −log(1 − u), which engines may round differently. Early places are decided where the two agree. */
function waitOf(uniform: number): number {
  return uniform / (1 - uniform / 2);
}
