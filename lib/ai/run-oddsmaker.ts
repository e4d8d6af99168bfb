import type { GameTypes, Outcome, Rules } from "@/lib/engine/core/contract";
import { range } from "@/lib/engine/core/list";
import { unwrap } from "@/lib/engine/core/result";
import type { Rng } from "@/lib/engine/core/rng";
import { RUNNER } from "@/lib/engine/run/run";
import { Z_95 } from "./interval";
import type { Oddsmaker, Wager } from "./oddsmaker";
import { meanOf } from "./search";

interface RunTypes extends GameTypes {
  state: { scenes: readonly unknown[]; outcome: Outcome | null };
}

interface RunOdds<G extends RunTypes> extends Pick<Oddsmaker<G>, "standing" | "fortune"> {
  rules: Rules<G>;
  /** The learned chance of winning the run, from between two of its games. */
  estimate(state: G["state"]): number;
  /** How many rollouts go into a matchup, one position and a whole review. */
  playouts: Record<"matchup" | "position" | "review", number>;
}

/** A win chance here is the chance to win the whole run. */
export function runOddsmaker<G extends RunTypes>(odds: RunOdds<G>): Oddsmaker<G> {
  const { rules, estimate, playouts, standing, fortune } = odds;

  /** Plays out the fight or trial in progress, and estimates the rest of the run. */
  function rollout(start: G["state"], { player, rng }: Wager<G>): number {
    let state = start;
    while (!state.outcome && state.scenes.length === 0)
      state = unwrap(rules.apply(state, RUNNER, player(rules.view(state, RUNNER), rng))).state;
    return state.outcome ? Number(state.outcome.winner === RUNNER) : estimate(state);
  }

  /** A run hides nothing from its player but draws to come. */
  function reshuffled(state: G["state"], rng: Rng): G["state"] {
    return rules.sample(rules.view(state, RUNNER), rng);
  }

  return {
    matchup(deal, wager) {
      const { mean, standardError } = meanOf(range(playouts.matchup).map(() => rollout(deal(), wager)));
      return { chance: mean, margin: Z_95 * standardError, form: [] };
    },
    reshuffled,
    winChance: (state, wager) =>
      meanOf(range(playouts.position).map(() => rollout(reshuffled(state, wager.rng), wager))).mean,
    rollout,
    rollouts: () => playouts.review,
    standing,
    fortune,
  };
}
