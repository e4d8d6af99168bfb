import { chooseAtRandom, chooseWell, pilotOf } from "@/lib/ai/combat/expedition/pilots";
import {
  describeBuild,
  describeOdds,
  fightCost,
  ratingOf,
  strengthFeatures,
} from "@/lib/ai/combat/expedition/strength";
import { plannedTurn } from "@/lib/ai/combat/expedition/tactics";
import { Experience, Learner, type Examples } from "@/lib/ai/learner";
import { Network, type Terms, type Weights } from "@/lib/ai/network";
import { playOut } from "@/lib/ai/play-out";
import { CONTENT, createExpeditionConfig } from "@/lib/engine/combat/expedition/content";
import { currentStop } from "@/lib/engine/combat/expedition/map";
import { expeditionRules } from "@/lib/engine/combat/expedition/rules";
import { SHIP_IDS } from "@/lib/engine/combat/ships";
import { at, range } from "@/lib/engine/core/list";
import { createRng, random } from "@/lib/engine/core/rng";
import { RUNNER, TOP_TIER } from "@/lib/engine/run/run";
import type { Trainer } from "./trainer";

const WIDTH = 13;
const ROUNDS = 10;
/** In each round. A fixed number, so that the cores share the same work however many they are. */
const [SESSIONS, RUNS_EACH] = [4, 60];
const PASSES = 3;
const ODDS = { sessions: 8, passes: 30, rate: 0.03 };
const [FIRST_RATE, LAST_RATE] = [0.012, 0.002];
/** The share of choices made at random, in the first round and in the last. */
const [FIRST_EXPLORING, LAST_EXPLORING] = [0.8, 0.25];

interface Session {
  weights: Weights;
  exploring: number;
  seed: string;
}

/** Whole runs, in which each fight is an example of what its build costs. */
export function flyRuns({ weights, exploring, seed }: Session): Examples {
  const rng = createRng(seed);
  const network = new Network(weights);
  const experience = new Experience(Object.keys(weights.features).length);
  const chooses = chooseWell(network);
  const pilot = pilotOf(plannedTurn, (view) =>
    (random(rng) < exploring ? chooseAtRandom : chooses)(view, rng),
  );
  for (const run of range(RUNS_EACH)) {
    const config = createExpeditionConfig(at(SHIP_IDS, run % SHIP_IDS.length), run % 3);
    let start = expeditionRules.setup(config, `${seed}/${run}`).state;
    playOut(expeditionRules, start, pilot, rng, (_move, { state, events }) => {
      if (events.some(({ type }) => type === "fight-opened")) start = state;
      if (!state.duel || !state.fight || !events.some(({ type }) => type === "game-over")) return;
      const position = describeBuild(network, start, {
        act: currentStop(start)?.act ?? 0,
        hostile: state.fight.hostile,
      });
      const reached = ratingOf(fightCost(start, state.duel));
      experience.addGame([{ position, reached, best: reached }]);
    });
  }
  return experience.examples();
}

/** Runs flown as well as the pilot can, at every tier. Each stop is an example of the odds. */
export function flyForOdds({ weights, seed }: Omit<Session, "exploring">): Examples {
  const rng = createRng(seed);
  const network = new Network(weights);
  const experience = new Experience(Object.keys(weights.features).length);
  for (const run of range(RUNS_EACH)) {
    const config = createExpeditionConfig(at(SHIP_IDS, run % SHIP_IDS.length), run % (TOP_TIER + 1));
    const positions: Terms[] = [];
    const start = expeditionRules.setup(config, `${seed}/${run}`).state;
    const { winner } = playOut(
      expeditionRules,
      start,
      pilotOf(plannedTurn, chooseWell(network)),
      rng,
      (_move, { state }) => {
        if (state.scenes[0]?.kind === "route") positions.push(describeOdds(network, state));
      },
    );
    const reached = Number(winner === RUNNER);
    for (const position of positions) experience.addGame([{ position, reached, best: reached }]);
  }
  return experience.examples();
}

export const expeditionTrainer: Trainer = {
  id: "expedition",
  file: "data/expedition/pilot-weights.json",
  async train(pool, report) {
    const names = strengthFeatures(CONTENT);
    const paired = new Set(names.filter((name) => /^(card|module|ship) /.test(name)));
    const learner = new Learner(names, paired, WIDTH, createRng("train/expedition"));
    const examples: Examples[] = [];
    for (const round of range(ROUNDS)) {
      const between = (first: number, last: number): number =>
        first + ((last - first) * round) / (ROUNDS - 1);
      const sessions = range(SESSIONS).map((session) => ({
        weights: learner.toWeights(),
        exploring: between(FIRST_EXPLORING, LAST_EXPLORING),
        seed: `train/expedition/${round}/${session}`,
      }));
      // What a fight cost does not depend on who chose the build, so old examples stay true.
      examples.push(...(await pool.map(import.meta.url, flyRuns, sessions)));
      for (let pass = 0; pass < PASSES; pass++) learner.learn(examples, between(FIRST_RATE, LAST_RATE));
      report((round + 1) / (ROUNDS + ODDS.sessions / SESSIONS));
    }
    const weights = learner.toWeights();
    const sessions = range(ODDS.sessions).map((session) => ({
      weights,
      seed: `train/expedition/odds/${session}`,
    }));
    const odds = await pool.map(import.meta.url, flyForOdds, sessions);
    const oddsLearner = new Learner(names, new Set(), WIDTH, createRng("train/expedition/odds"));
    for (let pass = 0; pass < ODDS.passes; pass++)
      oddsLearner.learn(odds, ODDS.rate * (1 - pass / ODDS.passes));
    report(1);
    const learned = Object.entries(oddsLearner.toWeights().features).filter(([name]) =>
      name.startsWith("odds "),
    );
    return { ...weights, features: { ...weights.features, ...Object.fromEntries(learned) } };
  },
};
