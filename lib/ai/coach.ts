import type { GameTypes, Rules, Seat, Step } from "@/lib/engine/core/contract";
import { at, maxBy } from "@/lib/engine/core/list";
import type { Move } from "@/lib/engine/core/record";
import type { Rng } from "@/lib/engine/core/rng";
import type { Habit } from "./habits";
import { Z_95 } from "./interval";
import type { Strategy } from "./npc";
import { advantage, estimateActions, meanOf, search, type Estimate } from "./search";

/** How the coach talks about one game. */
export interface Commentator<G extends GameTypes> {
  /** Names the moment, as "Turn 7"; null for a choice that is not reviewed. */
  moment(view: G["view"]): string | null;
  /** Two actions get the same words only if they come to the same thing. */
  describe(view: G["view"], action: G["action"]): string;
  /** What `better` does that `played` does not. */
  compare(view: G["view"], better: G["action"], played: G["action"]): string;
  /** The habit that led to `played` rather than `better`, if the engine bears one out. */
  habit?(view: G["view"], better: G["action"], played: G["action"]): Habit | null;
  /** The play that gains most at once, which a good move is praised for passing up. */
  tempting?(view: G["view"]): G["action"];
  /** How many playouts each of the compared plays gets. */
  playouts: number;
}

export interface Coach<G extends GameTypes> {
  rules: Rules<G>;
  strategy: Strategy<G>;
  commentator: Commentator<G>;
}

/** One choice, with nothing but what its maker could know. */
export interface Decision<G extends GameTypes = GameTypes> {
  /** Its place among the record's actions. */
  index: number;
  view: G["view"];
  action: G["action"];
}

/** A difference in win chance, with half the width of its 95% interval. */
export interface Gain {
  gain: number;
  margin: number;
}

export interface Judgement {
  index: number;
  moment: string;
  played: string;
  /** The win chance after the play that was made. */
  winChance: number;
  /** Null when nothing that was tried did better. */
  better: {
    play: string;
    reason: string;
    /** In win chance, with half the width of its 95% interval. */
    gain: number;
    margin: number;
    withinNoise: boolean;
    habit?: Habit;
  } | null;
  /** Set if nothing did better, and the play surely beat another that was worth considering. */
  merit?: Gain & { over: string; reason: string; wasTempting: boolean };
  /** Set if the game was as good as decided, and the chances here are those of a close one. */
  ifClose?: true;
}

const CANDIDATES = { most: 8, fewest: 4, playoutsEach: 12 };
/** A play that was the obvious one is praised only if it beat this many others by this much. */
const ONLY_MOVE = { others: 3, gain: 0.06 };
const MOMENTS_SHOWN = 3;
/** What a gain counts for when it would only have mattered in a closer game. */
const IF_CLOSE_WEIGHT = 0.25;
/** A smaller gain is not worth a player's attention, however sure. */
const LEAST_GAIN = 0.02;

export const NO_GAIN: Gain = { gain: 0, margin: 0 };

export function givesUp({ type }: GameTypes["action"]): boolean {
  return type === "concede" || type === "forfeit-game";
}

export function decisionsOf<G extends GameTypes>(
  { rules, commentator }: Coach<G>,
  steps: readonly Step<G>[],
  moves: readonly Move<G>[],
  seat: Seat,
): Decision<G>[] {
  return moves.flatMap(({ seat: mover, action }, index) => {
    if (mover !== seat || givesUp(action)) return [];
    const view = rules.view(at(steps, index).state, seat);
    return commentator.moment(view) === null ? [] : [{ index, view, action }];
  });
}

function gainOf<G extends GameTypes>(first: Estimate<G>, second: Estimate<G>): Gain {
  const { mean, standardError } = advantage(first, second);
  return { gain: mean, margin: Z_95 * standardError };
}

/** Plays the actions out on the same guesses, once for each different play. Gives the way to look one up. */
function measure<G extends GameTypes>(
  { rules, strategy, commentator }: Coach<G>,
  view: G["view"],
  actions: readonly G["action"][],
  rng: Rng,
): (action: G["action"]) => Estimate<G> {
  const nameOf = (action: G["action"]): string => commentator.describe(view, action);
  const plays = new Map(actions.map((action) => [nameOf(action), action]));
  const estimates = estimateActions(rules, strategy, view, [...plays.values()], commentator.playouts, rng);
  return (action) => at(estimates, [...plays.keys()].indexOf(nameOf(action)));
}

function pooled<G extends GameTypes>(first: Estimate<G>, second: Estimate<G>): Estimate<G> {
  const results = [...first.results, ...second.results];
  const { mean, standardError } = meanOf(results);
  return { action: first.action, winChance: mean, standardError, results };
}

/** What a choice gained over the strategy's first, which is what the `normal` NPC plays. */
export function gainOverSteady<G extends GameTypes>(
  coach: Coach<G>,
  { view, action }: Decision<G>,
  rng: Rng,
): Gain {
  const { strategy, commentator } = coach;
  const steady = at(strategy.candidates(view, 1), 0);
  if (commentator.describe(view, steady) === commentator.describe(view, action)) return NO_GAIN;
  const estimateOf = measure(coach, view, [action, steady], rng);
  return gainOf(estimateOf(action), estimateOf(steady));
}

/** Promising plays that were not made, best first. */
function alternatives<G extends GameTypes>(
  { rules, strategy, commentator }: Coach<G>,
  { view, action }: Decision<G>,
  rng: Rng,
): G["action"][] {
  const { playouts } = commentator;
  const { most, fewest, playoutsEach } = CANDIDATES;
  const played = commentator.describe(view, action);
  const others = strategy
    .candidates(view, Math.min(most, Math.max(fewest, Math.floor(playouts / playoutsEach))))
    .filter((other) => commentator.describe(view, other) !== played);
  if (others.length < 2) return others;
  return search(rules, strategy, view, others, playouts * 2, rng).map((found) => found.action);
}

export function judge<G extends GameTypes>(coach: Coach<G>, decision: Decision<G>, rng: Rng): Judgement {
  const { strategy, commentator } = coach;
  const { index, view, action } = decision;
  const others = alternatives(coach, decision, rng);
  const found = others[0] ?? action;
  const steady = at(strategy.candidates(view, 1), 0);
  const tempting = commentator.tempting?.(view) ?? action;

  // The best of many noisy estimates flatters itself, so the rival is measured again on fresh deals.
  const estimateOf = measure(coach, view, [action, found, steady, tempting], rng);
  const mine = estimateOf(action);
  const rivals = [found, steady, tempting].map(estimateOf).filter((estimate) => estimate !== mine);
  const judgement: Judgement = {
    index,
    moment: commentator.moment(view) ?? "",
    played: commentator.describe(view, action),
    winChance: mine.winChance,
    better: null,
  };
  if (rivals.length === 0) return judgement;

  const rival = maxBy(rivals, ({ winChance }) => winChance);
  let cost = gainOf(rival, mine);
  if (cost.gain >= LEAST_GAIN && cost.gain <= cost.margin) {
    const again = measure(coach, view, [action, rival.action], rng);
    cost = gainOf(pooled(rival, again(rival.action)), pooled(mine, again(action)));
  }
  if (cost.gain >= LEAST_GAIN) {
    const habit = commentator.habit?.(view, rival.action, action);
    const play = commentator.describe(view, rival.action);
    const reason = commentator.compare(view, rival.action, action);
    const withinNoise = cost.gain <= cost.margin;
    return { ...judgement, better: { play, reason, ...cost, withinNoise, ...(habit && { habit }) } };
  }

  const wasTempting = estimateOf(tempting) !== mine;
  const foil = wasTempting ? estimateOf(tempting) : rival;
  const lead = gainOf(mine, foil);
  const isEarned = wasTempting || (others.length >= ONLY_MOVE.others && lead.gain >= ONLY_MOVE.gain);
  if (!isEarned || lead.gain < LEAST_GAIN || lead.gain <= lead.margin) return judgement;
  const over = commentator.describe(view, foil.action);
  const reason = commentator.compare(view, action, foil.action);
  return { ...judgement, merit: { ...lead, over, reason, wasTempting } };
}

export function sameHabit(first: Judgement, second: Judgement): boolean {
  return first.better?.habit !== undefined && first.better.habit.id === second.better?.habit?.id;
}

/** The few choices that cost most, one to a habit and sure ones before those within noise, in the order made. */
export function costliest(judgements: readonly Judgement[]): Judgement[] {
  const weight = ({ better, ifClose }: Judgement): number =>
    better ? better.gain * (ifClose ? IF_CLOSE_WEIGHT : 1) + Number(!better.withinNoise) : 0;
  return judgements
    .filter(({ better }) => better)
    .sort((a, b) => weight(b) - weight(a))
    .filter(
      (judgement, place, ranked) => !ranked.slice(0, place).some((other) => sameHabit(judgement, other)),
    )
    .slice(0, MOMENTS_SHOWN)
    .sort((a, b) => a.index - b.index);
}

/** The play most worth praising. One that passed up a tempting play comes before any that was plain to see. */
export function finest(judgements: readonly Judgement[]): Judgement | null {
  const weight = ({ merit, ifClose }: Judgement): number =>
    merit ? (merit.gain - merit.margin) * (ifClose ? IF_CLOSE_WEIGHT : 1) + Number(merit.wasTempting) : 0;
  const praised = judgements.filter(({ merit }) => merit);
  return praised.length > 0 ? maxBy(praised, weight) : null;
}
