import { endingOf, WEIGHT_COUNT, type Ending } from "@/lib/ai/resonance/appraisal";
import { NO_FUTURE } from "@/lib/ai/resonance/horizon";
import { HORIZONS, type Model } from "@/lib/ai/resonance/model";
import { Planner, type Plan } from "@/lib/ai/resonance/planner";
import { finishTurn, meanLead, perform } from "@/lib/ai/resonance/play-ahead";
import { at, range, recordOf, sumBy } from "@/lib/engine/core/list";
import { createRng, pick, random, randomBelow, type Rng } from "@/lib/engine/core/rng";
import { abilityOf, FACTION_ABILITIES, numbersOf } from "@/lib/engine/resonance/abilities";
import { createResonanceConfig, type ResonanceSetup } from "@/lib/engine/resonance/config";
import { FACTION_IDS, type Faction } from "@/lib/engine/resonance/factions";
import { draftAction } from "@/lib/engine/resonance/prompt";
import type { Scoring } from "@/lib/engine/resonance/scoring";
import { setup } from "@/lib/engine/resonance/setup";
import type { ResonanceAction, ResonanceState } from "@/lib/engine/resonance/types";
import { viewOf } from "@/lib/engine/resonance/view";
import { beginWork } from "@/lib/engine/resonance/zones";
import { addSample, emptySums, type Sums } from "../least-squares";
import { anyTable } from "./tables";

/** A player of one faction alone, who sits first at each of these tables. */
export interface Speciality {
  faction: Faction;
  tables: ResonanceSetup[];
}

export interface Practice {
  model: Model;
  scoring: Scoring;
  speciality: Speciality | null;
  games: number;
  seed: string;
}

const ROUNDS = 12;
/** Practice games stop before anyone gets here, so the end never colours what a hand is worth. */
const FAR_TARGET = 10_000;
const TRIALS = 4;
/** A trial is one of this many best plans with its ability. */
const CONTENDERS = [1, 4, 4, 12];
/** How often a trial, and the game itself, spends cards with no thought for later, so that small hands are seen too. */
const GREEDY_TRIALS = 0.15;
const GREEDY_TURNS = 0.1;
/** How often a trial changes an ability's rest. Otherwise a use and the rest after it could not be told apart. */
const CHANGED_RESTS = 0.3;

/** In points. A trial this far behind the best plan counts half: close calls are what a player must get right. */
const CLOSE = 10;
const LEAST_WEIGHT = 0.03;
/** An ability's `effect` may change the cards that follow, so its trial is mostly luck. */
const EFFECT_WEIGHT = 0.1;

interface Trial {
  action: ResonanceAction;
  gain: number;
  ending: Ending;
  features: Float64Array;
  /** How much it counts in the fit. */
  weight: number;
}

/** Plays games against itself, and at each turn tries several plans. Gives the evidence for each faction. */
export function practise({ model, scoring, speciality, games, seed }: Practice): Record<Faction, Sums> {
  const rng = createRng(seed);
  const sums = recordOf(FACTION_IDS, () => emptySums(WEIGHT_COUNT, HORIZONS.length));
  for (const game of range(games)) {
    const table = speciality ? pick(rng, speciality.tables) : anyTable(rng);
    const config = createResonanceConfig({ ...table, options: { scoring, target: FAR_TARGET } });
    const work = setup(config, `${seed}/${game}`);
    const { state } = work;
    while (state.round <= ROUNDS) {
      if (!speciality || state.active === 0)
        compare(model, state, rng, sums[at(state.seats, state.active).faction]);
      const { turn } = state;
      if (random(rng) < GREEDY_TURNS) perform(work, greedyAction(state));
      finishTurn(model, work, turn);
    }
  }
  return sums;
}

function greedyAction(state: ResonanceState): ResonanceAction {
  const view = viewOf(state, state.active);
  const planner = new Planner(view);
  return draftAction(view, planner.draftOf(at(planner.best(NO_FUTURE, 1), 0)));
}

/** All trials meet the same cards, so their differences show what each ending is worth, free of deck and luck. */
function compare(model: Model, state: ResonanceState, rng: Rng, sums: Sums): void {
  const trials = trialsOf(model, state, rng);
  const results = trials.map((trial) => resultsOf(model, state, trial));
  const total = sumBy(trials, ({ weight }) => weight);
  const usual = HORIZONS.map(
    (_, horizon) =>
      sumBy(range(TRIALS), (trial) => at(trials, trial).weight * at(at(results, trial), horizon)) / total,
  );
  const mean = new Float64Array(WEIGHT_COUNT);
  const first = at(trials, 0).features.slice();
  // Measured from the first trial, what they all share is exactly 0.
  for (const { features, weight } of trials) {
    for (let index = 0; index < WEIGHT_COUNT; index++) {
      features[index] = (features[index] ?? 0) - (first[index] ?? 0);
      mean[index] = (mean[index] ?? 0) + ((features[index] ?? 0) * weight) / total;
    }
  }
  trials.forEach(({ features, weight }, trial) => {
    const scale = Math.sqrt(weight);
    for (let index = 0; index < WEIGHT_COUNT; index++)
      features[index] = scale * ((features[index] ?? 0) - (mean[index] ?? 0));
    addSample(
      sums,
      features,
      at(results, trial).map((result, horizon) => scale * (result - at(usual, horizon))),
    );
  });
}

function trialsOf(model: Model, state: ResonanceState, rng: Rng): Trial[] {
  const view = viewOf(state, state.active);
  const { faction } = at(state.seats, state.active);
  const weights = model.hands[state.options.scoring][faction].long;
  const planner = new Planner(view);
  const best = at(planner.best(weights, 1), 0);
  const usable = planner.usable();
  const plansFor = (trial: number): Plan[] => {
    if (trial === 0) return [best];
    if (random(rng) < GREEDY_TRIALS) return planner.best(NO_FUTURE, pick(rng, CONTENDERS), [null]);
    return planner.best(weights, pick(rng, CONTENDERS), [pick(rng, usable)]);
  };
  return range(TRIALS).map((trial) => {
    const plan = pick(rng, plansFor(trial));
    const ending = endingOf(view, state.active, plan.ability, plan.target);
    const behind = best.value - plan.gain - at(planner.appraisal.worthOf(weights, ending), plan.kept);
    const closeness = Math.max(LEAST_WEIGHT, 1 / (1 + (behind / CLOSE) ** 2));
    const weight = plan.ability && abilityOf(plan.ability).effect ? EFFECT_WEIGHT : closeness;
    if (random(rng) < CHANGED_RESTS) {
      const slot = randomBelow(rng, ending.rests.length);
      const { cooldown } = numbersOf(at(FACTION_ABILITIES[faction], slot), state.abilities);
      ending.rests[slot] = randomBelow(rng, cooldown + 1);
    }
    const features = planner.appraisal.featuresOf(weights, plan.kept, ending);
    return { action: draftAction(view, planner.draftOf(plan)), gain: plan.gain, ending, features, weight };
  });
}

/** By horizon: the lead gained beyond the plan's own points, through the replies and the seat's next turn. */
function resultsOf(model: Model, start: ResonanceState, { action, gain, ending }: Trial): number[] {
  const { active: seat, turn, round, seats } = start;
  const work = beginWork(start);
  const { state } = work;
  const player = at(state.seats, seat);
  perform(work, action);
  finishTurn(model, work, turn);
  const abilities = FACTION_ABILITIES[player.faction];
  player.readyIn = recordOf(abilities, (id) => round + 1 + at(ending.rests, abilities.indexOf(id)));

  let theirFuture = 0;
  while (state.active !== seat)
    theirFuture += (finishTurn(model, work).at(-1)?.future ?? 0) / (seats.length - 1);
  const gained = meanLead(state, seat) - meanLead(start, seat) - gain - theirFuture;
  const planner = new Planner(viewOf(state, seat));
  const { long } = model.hands[state.options.scoring][player.faction];
  const after = { long, last: NO_FUTURE };
  return HORIZONS.map((horizon) => gained + at(planner.best(after[horizon], 1), 0).value);
}
