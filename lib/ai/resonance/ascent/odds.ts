import { Z_95 } from "@/lib/ai/interval";
import type { Npc } from "@/lib/ai/npc";
import type { Oddsmaker } from "@/lib/ai/oddsmaker";
import { meanOf } from "@/lib/ai/search";
import { at, range, sumBy } from "@/lib/engine/core/list";
import { unwrap } from "@/lib/engine/core/result";
import type { Rng } from "@/lib/engine/core/rng";
import { figure } from "@/lib/engine/core/words";
import { TRIALS } from "@/lib/engine/resonance/ascent/config";
import { ascentRules as rules } from "@/lib/engine/resonance/ascent/rules";
import type { AscentState, AscentTypes, PublicAscent } from "@/lib/engine/resonance/ascent/types";
import { RUNNER, TOP_TIER } from "@/lib/engine/run/run";
import { marginOf } from "./choices";
import { LEARNED, type Learned } from "./learned";

const PLAYOUTS = { matchup: 8, position: 4, review: 600 };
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

/** Plays out the trial in progress, and lets the learned odds rate the rest of the run. */
export function trialRollout(start: AscentState, player: Npc<AscentTypes>, rng: Rng): number {
  let state = start;
  while (!state.outcome && state.scenes.length === 0)
    state = unwrap(rules.apply(state, RUNNER, player(rules.view(state, RUNNER), rng))).state;
  if (state.outcome) return Number(state.outcome.winner === RUNNER);
  return chanceOf(oddsTerms(state, LEARNED), LEARNED.odds);
}

function reshuffled(state: AscentState, rng: Rng): AscentState {
  return rules.sample(rules.view(state, RUNNER), rng);
}

/** A win chance here is the chance to win the whole run. */
export const ascentOddsmaker: Oddsmaker<AscentTypes> = {
  matchup(deal, { player, rng }) {
    const { mean, standardError } = meanOf(
      range(PLAYOUTS.matchup).map(() => trialRollout(deal(), player, rng)),
    );
    return { chance: mean, margin: Z_95 * standardError, form: [] };
  },
  reshuffled,
  winChance: (state, { player, rng }) =>
    meanOf(range(PLAYOUTS.position).map(() => trialRollout(reshuffled(state, rng), player, rng))).mean,
  rollout: (state, { player, rng }) => trialRollout(state, player, rng),
  rollouts: () => PLAYOUTS.review,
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
};
