import { describe, expect, it } from "vitest";
import { EXAMPLES } from "@/components/resonance/lab/formation";
import { damageOf, EXCHANGES } from "@/components/rules/combat/examples";
import { showcaseOf } from "@/components/rules/resonance/showcase";
import { PREBUILT_DECKS } from "@/lib/engine/resonance/prebuilt";
import { scoreFormation } from "@/lib/engine/resonance/scoring";

// The pages take their figures from the engines. These tests hold the words beside the figures true.

describe("the worked formations", () => {
  it("show what their lessons say", () => {
    expect(EXAMPLES.map(({ cards, faction }) => scoreFormation(cards, faction))).toMatchObject([
      { cluster: 10, chain: 31, resonance: 30 },
      { cluster: 0, chain: 0, resonance: 30 },
      { resonance: 0, special: 40 },
      { chain: 0, resonance: 30, special: 20 },
    ]);
  });

  it("are boosted only by abilities that add to a formation", () => {
    const boosts = PREBUILT_DECKS.flatMap((deck) => showcaseOf(deck).boosts.map(({ ability }) => ability));
    expect(boosts).toEqual(expect.arrayContaining(["inspire", "emotional-surge", "overcharge", "fortify"]));
    expect(boosts).not.toContain("supernova");
  });
});

describe("the worked exchanges", () => {
  const [layered, , piercing, lockFirst, lockLast] = EXCHANGES.map(damageOf);

  it("spread a Guided Missile's 16 over the layers", () => {
    expect(layered).toEqual({ armour: 2, barrier: 7, shield: 7, hull: 0 });
  });

  it("send a piercing shot through the barrier and past the shield", () => {
    expect(piercing).toEqual({ armour: 0, barrier: 7, shield: 0, hull: 6 });
  });

  it("show that order matters", () => {
    expect(lockFirst!.shield + lockFirst!.hull).toBeGreaterThan(lockLast!.shield + lockLast!.hull);
  });
});
