import { Z_95 } from "@/lib/ai/interval";
import type { Oddsmaker, Wager } from "@/lib/ai/oddsmaker";
import { meanOf } from "@/lib/ai/search";
import { isDuelEvent } from "@/lib/engine/combat/expedition/advance";
import { expeditionRules as rules } from "@/lib/engine/combat/expedition/rules";
import type { ExpeditionState, ExpeditionTypes } from "@/lib/engine/combat/expedition/types";
import { range } from "@/lib/engine/core/list";
import { unwrap } from "@/lib/engine/core/result";
import type { Rng } from "@/lib/engine/core/rng";
import { RUNNER } from "@/lib/engine/run/run";
import { combatOddsmaker } from "../oddsmaker";
import { PILOT_NETWORK } from "./npcs";
import { describeOdds } from "./strength";

const PLAYOUTS = { matchup: 12, position: 6, review: 2500 };

/** Plays out the fight in progress, and lets the pilot's learned odds rate the rest of the run. */
function rollout(start: ExpeditionState, { player, rng }: Wager<ExpeditionTypes>): number {
  let state = start;
  while (!state.outcome && state.scenes.length === 0) {
    state = unwrap(rules.apply(state, RUNNER, player(rules.view(state, RUNNER), rng))).state;
  }
  if (state.outcome) return Number(state.outcome.winner === RUNNER);
  return PILOT_NETWORK.winChance(describeOdds(PILOT_NETWORK, state));
}

/** A run hides nothing from its player but draws to come. */
function reshuffled(state: ExpeditionState, rng: Rng): ExpeditionState {
  return rules.sample(rules.view(state, RUNNER), rng);
}

/** A win chance here is the chance to win the whole run. */
export const expeditionOddsmaker: Oddsmaker<ExpeditionTypes> = {
  matchup(deal, wager) {
    const { mean, standardError } = meanOf(range(PLAYOUTS.matchup).map(() => rollout(deal(), wager)));
    return { chance: mean, margin: Z_95 * standardError, form: [] };
  },
  reshuffled,
  winChance: (state, wager) =>
    meanOf(range(PLAYOUTS.position).map(() => rollout(reshuffled(state, wager.rng), wager))).mean,
  rollout,
  rollouts: () => PLAYOUTS.review,
  standing({ build, duel }) {
    const hull = duel?.ships[RUNNER].hull ?? build.hull;
    return { scoreboard: `You had ${hull} of ${build.maxHull} hull`, lead: 0, unseen: [] };
  },
  // Every turn draws a hand, which is not news.
  fortune: (events, seat) =>
    combatOddsmaker.fortune(
      events.filter(isDuelEvent).filter(({ type }) => type === "backfire"),
      seat,
    ),
};
