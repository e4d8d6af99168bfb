import type { Seat } from "@/lib/engine/core/contract";
import { at, sumBy } from "@/lib/engine/core/list";
import { opponentsOf, placeInRound } from "@/lib/engine/resonance/table";
import type { ResonanceState } from "@/lib/engine/resonance/types";
import { viewOf } from "@/lib/engine/resonance/view";
import { Appraisal, endingOf } from "./appraisal";
import { wholeHand } from "./formations";
import { paceOf, roundsLeft } from "./horizon";
import type { Model } from "./model";
import { Planner } from "./planner";

/** Nearer the end than this many rounds, a standing says too little: play the game out. */
export const FEWEST_ROUNDS = 1.5;

/** A seat's `STANDING_FEATURES` at the start of a turn. A lead counts for less the more luck is to come. */
export function standingOf(model: Model, state: ResonanceState, seat: Seat): number[] {
  const view = viewOf(state, seat);
  const { score, hand, faction } = at(state.seats, seat);
  const weights = model.hands[state.options.scoring][faction].long;
  const hasMoved = placeInRound(state, seat) < placeInRound(state, state.active);
  let held: number;
  if (seat === state.active) {
    const { gain, future } = at(new Planner(view).best(weights, 1), 0);
    held = gain + future;
  } else {
    const ending = endingOf(hasMoved ? view : { ...view, round: view.round - 1 }, seat);
    held = at(new Appraisal(view, seat, hand).worthOf(weights, ending), wholeHand(hand));
  }
  const pace = paceOf(model, view, seat);
  const rounds = roundsLeft(model, view);
  // Early on, a seat's pace is mostly luck.
  const trust = state.round / (state.round + rounds);
  const features = [
    score,
    held,
    hand.length * pace,
    seat === state.active ? pace : 0,
    hasMoved ? 0 : pace,
    pace * rounds * trust,
  ];
  return features.map((feature) => feature / Math.sqrt(rounds + 2));
}

/** A seat's win chance at the start of a turn, with more than `FEWEST_ROUNDS` left. */
export function winChance(model: Model, state: ResonanceState, seat: Seat): number {
  const strength = (of: Seat): number =>
    standingOf(model, state, of).reduce(
      (sum, feature, index) => sum + feature * at(model.standing, index),
      0,
    );
  const own = strength(seat);
  return 1 / (1 + sumBy(opponentsOf(state, seat), (other) => Math.exp(strength(other) - own)));
}
