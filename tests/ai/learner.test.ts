import { describe, expect, it } from "vitest";
import { Experience, Learner, type Ply } from "@/lib/ai/learner";
import { logistic, Network, Terms, weightsSchema } from "@/lib/ai/network";
import { createRng, pick } from "@/lib/engine/core/rng";

const NAMES = ["a", "b"];

function positionOf(network: Network, sizes: Record<string, number>): Terms {
  const terms = new Terms();
  for (const [name, size] of Object.entries(sizes)) terms.add(network.feature(name), size);
  return terms;
}

describe("a network", () => {
  const network = new Network({ width: 3, features: { a: [512, 512, 0], b: [0, 0, -1024] } });

  it("adds its first sum to the product of the others, and ignores a feature that it never met", () => {
    const chance = network.winChance(positionOf(network, { a: 2, b: 0.25, unknown: 9 }));
    expect(chance).toBeCloseTo(1 / (1 + Math.exp(-(2 + 2 * -0.5))), 2);
  });

  it("rates a blend as it rates the terms in it", () => {
    const blended = new Terms();
    blended.add(network.blend(positionOf(network, { a: 1, b: 0.5 })), 0.5);
    expect(network.winChance(blended)).toBe(network.winChance(positionOf(network, { a: 0.5, b: 0.25 })));
  });

  it("is never certain", () => {
    expect(logistic(1e9)).toBe(1);
    expect(network.winChance(positionOf(network, { a: 1e9 }))).toBeLessThan(1);
    expect(network.winChance(positionOf(network, { a: -1e9 }))).toBeGreaterThan(0);
  });

  it("refuses weights of the wrong width", () => {
    expect(weightsSchema.safeParse({ width: 3, features: { a: [1, 2] } }).success).toBe(false);
    expect(weightsSchema.safeParse({ width: 4, features: {} }).success).toBe(false);
  });
});

describe("learning", () => {
  const newLearner = () => new Learner(NAMES, new Set(NAMES), 5, createRng("learner"));
  const blank = new Network(newLearner().toWeights());

  it("passes a result back through both sides' moves, fading as it goes", () => {
    const even: Ply = { position: positionOf(blank, { a: 1 }), reached: 0.5, best: 0.5 };
    const experience = new Experience(NAMES.length);
    experience.addGame([even, even, even, { position: null, reached: 1, best: 1 }]);
    const [last, middle, first] = experience.examples().targets;
    expect(last).toBe(0);
    expect(middle).toBeCloseTo(0.85);
    expect(first).toBeCloseTo(0.255);
  });

  it("finds a worth that depends on two features together, and the same one every time", () => {
    const rng = createRng("games");
    const experience = new Experience(NAMES.length);
    for (let game = 0; game < 4000; game++) {
      const [a, b] = [pick(rng, [-1, 1]), pick(rng, [-1, 1])];
      const reply = a === b ? 0.1 : 0.9;
      experience.addGame([
        { position: positionOf(blank, { a, b }), reached: 0.5, best: 0.5 },
        { position: null, reached: reply, best: reply },
      ]);
    }
    const train = () => {
      const learner = newLearner();
      for (let pass = 0; pass < 6; pass++) learner.learn([experience.examples()], 0.03);
      return learner.toWeights();
    };
    const network = new Network(train());
    expect(network.winChance(positionOf(network, { a: -1, b: -1 }))).toBeCloseTo(0.9, 1);
    expect(network.winChance(positionOf(network, { a: 1, b: -1 }))).toBeCloseTo(0.1, 1);
    expect(train()).toEqual(train());
  });
});
