import { describe, expect, it } from "vitest";
import { createRng } from "@/lib/engine/core/rng";
import { levelPrizes } from "@/lib/progression/levels";
import { copiesOwned, starterProfile } from "@/lib/progression/profile";
import { payRun, runPay } from "@/lib/progression/rewards";

const run = (cleared: number, tier = 0) => ({ tier, cleared, won: cleared === 16, length: 16 });

describe("a run's pay", () => {
  it("grows with its stops, a win and its tier", () => {
    expect(runPay(run(0, 10))).toEqual({ xp: 0, credits: 0 });
    expect(runPay(run(4))).toEqual({ xp: 100, credits: 120 });
    expect(runPay(run(16))).toEqual({ xp: 550, credits: 680 });
    expect(runPay(run(16, 10))).toEqual({ xp: 825, credits: 1020 });
  });

  it("gives the card of each level reached, and counts as no duel won", () => {
    const before = starterProfile();
    const { profile, reward } = payRun(before, run(16), createRng("pay"));
    expect(profile).toMatchObject({ xp: reward.xp, credits: before.credits + reward.credits, wins: 0 });
    expect(reward.cards).toHaveLength(levelPrizes(0, reward.xp).length);
    for (const { id } of reward.cards) expect(copiesOwned(profile, id)).toBe(copiesOwned(before, id) + 1);
  });
});
