import { describe, expect, it } from "vitest";
import { expeditionNpcs } from "@/lib/ai/combat/expedition/npcs";
import type { CardId } from "@/lib/engine/combat/cards";
import { createRng } from "@/lib/engine/core/rng";
import { fightHolding, StagedRun } from "../../engine/combat/expedition/stage";

const HAND: CardId[] = ["guided-missile", "shield-plating"];

describe.each(["normal", "hard"] as const)("the %s pilot", (skill) => {
  const answer = (run: StagedRun) => expeditionNpcs[skill](run.view, createRng("pilot"));

  it("guards against a shot that would end the run, and attacks when none is shown", () => {
    const threatened = fightHolding(HAND).with({ hull: 5, shield: 0, energy: 3, ready: [] });
    expect(answer(threatened)).toMatchObject({ play: ["shield-plating"] });
    expect(answer(threatened.with({}, { ready: [] }))).toMatchObject({ play: ["guided-missile"] });
  });

  it("takes a kill over a guard", () => {
    const run = fightHolding(HAND).with({ hull: 5, shield: 0, energy: 3, ready: [] }, { hull: 2 });
    expect(answer(run)).toMatchObject({ play: ["guided-missile"] });
  });

  it("buys a repair when the hull is nearly gone", () => {
    const run = new StagedRun({ build: { hull: 4, credits: 30 } });
    run.flyTo(run.state.map.find(({ kind }) => kind === "station")!.id);
    expect(run.act(answer(run)).state.build.hull).toBeGreaterThan(4);
  });
});
