import { NORMAL } from "@/lib/ai/resonance/ascent/npcs";
import { plannedMove } from "@/lib/ai/resonance/ascent/turns";
import { dealTrial, type RunBuild } from "@/lib/engine/resonance/ascent/trials";
import type { Build } from "@/lib/engine/resonance/ascent/types";
import { at, range, sumBy } from "@/lib/engine/core/list";
import { unwrap } from "@/lib/engine/core/result";
import { createRng } from "@/lib/engine/core/rng";
import type { Faction } from "@/lib/engine/resonance/factions";
import { resonanceRules } from "@/lib/engine/resonance/rules";
import type { TrialView } from "@/lib/engine/resonance/types";
import { RUNNER } from "@/lib/engine/run/run";

export interface Sampled {
  faction: Faction;
  build: Build;
}

/** The mean logarithm of what the pilot scores in trials with no law and a target out of reach. */
export function logScore(run: RunBuild, seed: string, deals: number): number {
  const scores = range(deals).map((deal) => {
    const rng = createRng(seed, String(deal));
    let { state } = dealTrial(run, 0, null, `${seed}/${deal}`);
    state = { ...state, options: { ...state.options, target: Number.MAX_SAFE_INTEGER } };
    while (!state.outcome) {
      const view = resonanceRules.view(state, RUNNER) as TrialView;
      ({ state } = unwrap(resonanceRules.apply(state, RUNNER, plannedMove(view, NORMAL, rng))));
    }
    return at(state.seats, RUNNER).score;
  });
  return sumBy(scores, (score) => Math.log(1 + score)) / deals;
}
