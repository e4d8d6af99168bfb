import { roundsLeft } from "@/lib/ai/resonance/horizon";
import { STANDING_FEATURES, type Model } from "@/lib/ai/resonance/model";
import { finishTurn } from "@/lib/ai/resonance/play-ahead";
import { FEWEST_ROUNDS, standingOf } from "@/lib/ai/resonance/standing";
import { at, range, sumBy } from "@/lib/engine/core/list";
import { createRng, pick } from "@/lib/engine/core/rng";
import { createResonanceConfig, TARGETS } from "@/lib/engine/resonance/config";
import { TURN_RULES } from "@/lib/engine/resonance/table";
import { setup } from "@/lib/engine/resonance/setup";
import { viewOf } from "@/lib/engine/resonance/view";
import { addSample, emptySums, solve } from "../least-squares";
import { anyTable } from "./tables";

/** One whole game between two seats. */
export interface Race {
  /** At the start of each turn, the first seat's standing less the second's. */
  leads: number[][];
  won: boolean;
  cardPoints: number;
}

/** A search asks for a win chance only after playing some rounds, so the opening is left out. */
const FIRST_ROUND = 3;
const NEWTON_STEPS = 8;
const RIDGE = 1;

export function playRaces({ model, games, seed }: { model: Model; games: number; seed: string }): Race[] {
  const rng = createRng(seed);
  return range(games).map((game) => {
    const options = { target: pick(rng, TARGETS.slice(1)) };
    const work = setup(createResonanceConfig({ ...anyTable(rng, 2), options }), `${seed}/${game}`);
    const { state } = work;
    const leads: number[][] = [];
    while (!state.outcome) {
      if (state.round >= FIRST_ROUND && roundsLeft(model, viewOf(state, 0)) > FEWEST_ROUNDS) {
        const other = standingOf(model, state, 1);
        leads.push(standingOf(model, state, 0).map((feature, index) => feature - at(other, index)));
      }
      finishTurn(model, work);
    }
    const { score, hand } = at(state.seats, 0);
    const spent = TURN_RULES.startingHand + TURN_RULES.draw * state.round - hand.length;
    return { leads, won: state.outcome.winner === 0, cardPoints: score / spent };
  });
}

/** Logistic regression of who won on the standings, by Newton's method. */
export function fitStandings(races: readonly Race[]): Pick<Model, "standing" | "cardPoints"> {
  let standing = STANDING_FEATURES.map(() => 0);
  for (let step = 0; step < NEWTON_STEPS; step++) {
    const sums = emptySums(standing.length, 1);
    for (const { leads, won } of races) {
      for (const lead of leads) {
        const odds = lead.reduce((sum, feature, index) => sum + feature * at(standing, index), 0);
        const chance = 1 / (1 + Math.exp(-odds));
        const spread = Math.sqrt(chance * (1 - chance));
        if (spread > 0)
          addSample(
            sums,
            lead.map((feature) => feature * spread),
            [odds * spread + (Number(won) - chance) / spread],
          );
      }
    }
    standing = [...at(solve(sums, RIDGE), 0)];
  }
  return { standing, cardPoints: sumBy(races, (race) => race.cardPoints) / races.length };
}
