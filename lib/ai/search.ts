import type { GameTypes, Rules, Seat } from "@/lib/engine/core/contract";
import { at, range, sumBy } from "@/lib/engine/core/list";
import { unwrap } from "@/lib/engine/core/result";
import { copyRng, forkRng, type Rng } from "@/lib/engine/core/rng";
import type { Npc, Strategy } from "./npc";
import { playOut } from "./play-out";
import { OutOfWork, withWorkBudget } from "./work-budget";

/** An amount of search rather than of time, so that one seed always gives one answer. */
export interface SearchBudget {
  /** How many of the strategy's most promising answers to try. */
  candidates: number;
  /** For all candidates together. */
  playouts: number;
  /** Ends the search early where playouts are dear. In the units of `Strategy.work`. */
  work?: number;
}

export interface Estimate<G extends GameTypes> {
  action: G["action"];
  /** A draw counts as half a win. */
  winChance: number;
  standardError: number;
  /** One per playout. Those at the same index in two estimates met the same hidden cards and luck. */
  results: number[];
}

/** One guess at everything hidden, with the generator that its playouts start from. */
interface World<G extends GameTypes> {
  state: G["state"];
  rng: Rng;
}

/** An estimate that the work budget cuts shorter than this is worth nothing. */
const FEWEST_PLAYOUTS = 5;

export function meanOf(values: readonly number[]): { mean: number; standardError: number } {
  const count = values.length;
  const mean = sumBy(values, (value) => value) / count;
  const squares = sumBy(values, (value) => (value - mean) ** 2);
  return { mean, standardError: count > 1 ? Math.sqrt(squares / (count - 1) / count) : Infinity };
}

/** How much likelier `first` is to win than `second`. Shared luck cancels, so this is the error to judge by. */
export function advantage<G extends GameTypes>(
  first: Estimate<G>,
  second: Estimate<G>,
): { mean: number; standardError: number } {
  const shared = Math.min(first.results.length, second.results.length);
  return meanOf(range(shared).map((index) => at(first.results, index) - at(second.results, index)));
}

/** Plays each estimate's action out in `count` more worlds, the same for all, or in as many as the work allows. */
function refine<G extends GameTypes>(
  rules: Rules<G>,
  strategy: Strategy<G>,
  view: G["view"],
  estimates: readonly Pick<Estimate<G>, "action" | "results">[],
  count: number,
  rng: Rng,
): Estimate<G>[] {
  const seat = view.viewer;
  if (seat === null) throw new Error("A spectator has no move to search for.");
  const worlds = range(count).map((): World<G> => ({ state: rules.sample(view, rng), rng: forkRng(rng) }));
  const rows: number[][] = [];
  try {
    for (const world of worlds)
      rows.push(estimates.map(({ action }) => resultOf(rules, strategy, world, seat, action)));
  } catch (error) {
    const tried = rows.length + at(estimates, 0).results.length;
    if (!(error instanceof OutOfWork) || tried < FEWEST_PLAYOUTS) throw error;
  }
  return estimates.map(({ action, results: earlier }, index) => {
    const results = [...earlier, ...rows.map((row) => at(row, index))];
    const { mean, standardError } = meanOf(results);
    return { action, winChance: mean, standardError, results };
  });
}

function resultOf<G extends GameTypes>(
  rules: Rules<G>,
  strategy: Strategy<G>,
  world: World<G>,
  seat: Seat,
  action: G["action"],
): number {
  const { state } = unwrap(rules.apply(world.state, seat, action));
  if (strategy.rollout) return strategy.rollout(state, seat, copyRng(world.rng), strategy.playout);
  const { winner } = playOut(rules, state, strategy.playout, copyRng(world.rng));
  if (winner === null) return 0.5;
  return winner === seat ? 1 : 0;
}

/** The win chance of each action, in the order given, from `playoutsEach` playouts of every one. */
export function estimateActions<G extends GameTypes>(
  rules: Rules<G>,
  strategy: Strategy<G>,
  view: G["view"],
  actions: readonly G["action"][],
  playoutsEach: number,
  rng: Rng,
): Estimate<G>[] {
  const untried = actions.map((action) => ({ action, results: [] }));
  return refine(rules, withWorkBudget(strategy), view, untried, playoutsEach, rng);
}

/**
 * Estimates for the candidates, best first. The weaker half is dropped after each round, so most of the
 * budget goes to the close contenders. Ties keep the strategy's order.
 */
export function search<G extends GameTypes>(
  rules: Rules<G>,
  strategy: Strategy<G>,
  view: G["view"],
  actions: readonly G["action"][],
  playouts: number,
  rng: Rng,
  work?: number,
): Estimate<G>[] {
  const rounds = Math.max(1, Math.ceil(Math.log2(actions.length)));
  let contenders: readonly Pick<Estimate<G>, "action" | "results">[] = actions.map((action) => ({
    action,
    results: [],
  }));
  const budgeted = withWorkBudget(strategy, work);
  let ranking: Estimate<G>[] = [];
  for (let round = 0; round < rounds; round++) {
    const count = Math.max(1, Math.floor(playouts / rounds / contenders.length));
    const refined = refine(rules, budgeted, view, contenders, count, rng);
    refined.sort((a, b) => b.winChance - a.winChance);
    ranking = [...refined, ...ranking.slice(refined.length)];
    contenders = refined.slice(0, Math.ceil(refined.length / 2));
  }
  return ranking;
}

/** An NPC that tries its strategy's candidates against sampled hidden cards. */
export function searchingNpc<G extends GameTypes>(
  rules: Rules<G>,
  strategy: Strategy<G>,
  budget: SearchBudget,
): Npc<G> {
  return (view, rng) => {
    const actions = strategy.candidates(view, budget.candidates);
    if (actions.length === 1) return at(actions, 0);
    try {
      return at(search(rules, strategy, view, actions, budget.playouts, rng, budget.work), 0).action;
    } catch (error) {
      // Only a record with doctored numbers gets here, and the game must go on.
      if (error instanceof OutOfWork) return at(actions, 0);
      throw error;
    }
  };
}
