import { WEIGHT_COUNT } from "@/lib/ai/resonance/appraisal";
import { eachHand, HORIZONS, STANDING_FEATURES, storeModel, type Model } from "@/lib/ai/resonance/model";
import { at, range, recordOf } from "@/lib/engine/core/list";
import { FACTION_IDS } from "@/lib/engine/resonance/factions";
import { SCORINGS, type Scoring } from "@/lib/engine/resonance/scoring";
import type { Pool } from "../../balance/runner";
import { emptySums, mergeSums, solve } from "../least-squares";
import type { Trainer } from "../trainer";
import { practise, type Practice, type Speciality } from "./practice";
import { fitStandings, playRaces } from "./standings";

/** The share of all games played in each step. A step sees one turn further, so early ones are many and short. */
const STEPS = [2, 2, 2, 2, 3, 3, 4, 6, 8, 12, 22, 34].map((percent) => percent / 100);
/** How much of the earlier evidence, which came from a weaker player, a step keeps. */
const KEPT = 0.4;
const RIDGE = 1;
const GAMES: Record<Scoring, number> = { standard: 2400, geometric: 600 };
const RACES = 1500;
const GAMES_PER_JOB = 50;

export interface Course {
  scoring: Scoring;
  /** Null trains every faction at every kind of table. */
  speciality: Speciality | null;
  games: number;
  seed: string;
}

function jobSizes(games: number): number[] {
  const jobs = Math.ceil(games / GAMES_PER_JOB);
  return range(jobs).map(() => Math.ceil(games / jobs));
}

/** Fitted value iteration: learns a course's weights from nothing, and keeps the model's others. */
export async function learnHands(
  pool: Pool,
  others: Model,
  { scoring, speciality, games, seed }: Course,
  onGames?: (played: number) => void,
): Promise<Model> {
  const model = structuredClone(others);
  const learners = speciality ? [speciality.faction] : FACTION_IDS;
  const evidence = recordOf(learners, () => emptySums(WEIGHT_COUNT, HORIZONS.length));
  const fit = (): void => {
    for (const faction of learners) {
      const weights = solve(evidence[faction], RIDGE);
      model.hands[scoring][faction] = recordOf(HORIZONS, (horizon) => at(weights, HORIZONS.indexOf(horizon)));
    }
  };
  fit();
  for (const [step, share] of STEPS.entries()) {
    const jobs = jobSizes(games * share).map((size, job): Practice => ({
      model,
      scoring,
      speciality,
      games: size,
      seed: `${seed}/${step}/${job}`,
    }));
    const found = await pool.map(new URL("practice.ts", import.meta.url).href, practise, jobs);
    for (const faction of learners) {
      evidence[faction] = found.reduce(
        (sums, added, job) => mergeSums(sums, added[faction], job === 0 ? KEPT : 1),
        evidence[faction],
      );
    }
    fit();
    onGames?.(games * share);
  }
  return model;
}

export const resonanceTrainer: Trainer = {
  id: "resonance",
  file: "data/resonance/npc-weights.json",
  async train(pool, report) {
    let model: Model = {
      hands: eachHand(() => new Float64Array(WEIGHT_COUNT)),
      cardPoints: 1,
      standing: STANDING_FEATURES.map(() => 0),
    };
    let played = 0;
    const total = GAMES.standard + GAMES.geometric;
    for (const scoring of SCORINGS) {
      const course = { scoring, speciality: null, games: GAMES[scoring], seed: `train/${scoring}` };
      model = await learnHands(pool, model, course, (games) => report((played += games) / total));
    }
    // Standings are judged with `cardPoints`, so a first few games measure that.
    for (const games of [RACES / 10, RACES]) {
      const jobs = jobSizes(games).map((size, job) => ({ model, games: size, seed: `race/${games}/${job}` }));
      const races = await pool.map(new URL("standings.ts", import.meta.url).href, playRaces, jobs);
      model = { ...model, ...fitStandings(races.flat()) };
    }
    return storeModel(model);
  },
};
