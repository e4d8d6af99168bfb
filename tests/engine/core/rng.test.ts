import { expect, it } from "vitest";
import { range, tally } from "@/lib/engine/core/list";
import { copyRng, createRng, random, shuffled } from "@/lib/engine/core/rng";

const draws = (rng: ReturnType<typeof createRng>) => range(4).map(() => random(rng));

it("gives one sequence for a seed and stream, and another for any other", () => {
  expect(draws(createRng("a", "deck"))).toEqual(draws(createRng("a", "deck")));
  expect(draws(createRng("a", "deck"))).not.toEqual(draws(createRng("a", "luck")));
  expect(draws(createRng("a", "deck"))).not.toEqual(draws(createRng("b", "deck")));
});

it("leaves the original alone when a copy is drawn from", () => {
  const rng = createRng("a");
  expect(draws(copyRng(rng))).toEqual(draws(rng));
});

it("shuffles into every order equally often", () => {
  const rng = createRng("fair");
  const orders = tally(range(24_000).map(() => shuffled(rng, [1, 2, 3, 4]).join("")));
  const chiSquared = [...orders.values()].reduce((sum, count) => sum + (count - 1000) ** 2 / 1000, 0);
  expect(orders.size).toBe(24);
  // The 99.9th percentile for 23 degrees of freedom.
  expect(chiSquared).toBeLessThan(49.7);
});
