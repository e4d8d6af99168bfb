import { runOddsmaker } from "@/lib/ai/run-oddsmaker";
import { at, range, sumBy } from "@/lib/engine/core/list";
import { figure } from "@/lib/engine/core/words";
import { TRIALS } from "@/lib/engine/resonance/ascent/config";
import { ascentRules } from "@/lib/engine/resonance/ascent/rules";
import type { PublicAscent } from "@/lib/engine/resonance/ascent/types";
import { TOP_TIER } from "@/lib/engine/run/run";
import { marginOf } from "./choices";
import { LEARNED, type Learned } from "./learned";

const HANDS = 6;
/** In credits: what counts as a full purse. */
const RICH = 20;

/** A run between two trials, as the terms of a logistic regression. */
export function oddsTerms(run: PublicAscent, learned: Learned): number[] {
  const trial = run.results.length;
  const progress = trial / TRIALS;
  const margin = Math.max(-1, Math.min(2, marginOf(run, trial, null, { learned, hands: HANDS })));
  return [
    1,
    progress,
    margin,
    margin * progress,
    run.config.tier / TOP_TIER,
    Math.min(1, run.build.credits / RICH),
  ];
}

export function chanceOf(terms: readonly number[], weights: readonly number[]): number {
  return 1 / (1 + Math.exp(-sumBy(range(terms.length), (term) => at(terms, term) * at(weights, term))));
}

export const ascentOddsmaker = runOddsmaker({
  rules: ascentRules,
  estimate: (state) => chanceOf(oddsTerms(state, LEARNED), LEARNED.odds),
  playouts: { matchup: 8, position: 4, review: 600 },
  standing({ game }) {
    const [score, target] = [game?.seats[0]?.score, game?.options.target].map((points) =>
      figure(points ?? 0),
    );
    return {
      scoreboard: game ? `You had ${score} of ${target}` : "You had yet to set out",
      lead: 0,
      unseen: [],
    };
  },
  // Every turn draws cards, which is not news.
  fortune: () => null,
});
