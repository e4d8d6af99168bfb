import type { Seat } from "@/lib/engine/core/contract";
import { at } from "@/lib/engine/core/list";
import { placeInRound, TURN_RULES } from "@/lib/engine/resonance/table";
import type { ResonanceView } from "@/lib/engine/resonance/types";
import { WEIGHT_COUNT } from "./appraisal";
import type { Model } from "./model";

/** A seat's own record counts for as much as the usual rate once it has spent this many cards. */
const CARDS_TO_TRUST = 4;

function undrawnCards(view: ResonanceView, seat: Seat): number {
  return placeInRound(view, seat) > placeInRound(view, view.active) ? TURN_RULES.draw : 0;
}

/** The points that a seat has been scoring with a turn's cards. */
export function paceOf(model: Model, view: ResonanceView, seat: Seat): number {
  const { score, handSize } = at(view.seats, seat);
  const received = TURN_RULES.startingHand + TURN_RULES.draw * view.round - undrawnCards(view, seat);
  const spent = Math.max(0, received - handSize);
  return (TURN_RULES.draw * (score + CARDS_TO_TRUST * model.cardPoints)) / (spent + CARDS_TO_TRUST);
}

/** About how many rounds after this one it will take someone to reach the target, spending their hand. */
export function roundsLeft(model: Model, view: ResonanceView): number {
  let fewest = Infinity;
  view.seats.forEach(({ score, handSize, conceded }, seat) => {
    if (conceded) return;
    const inHand = (handSize + undrawnCards(view, seat)) / TURN_RULES.draw;
    fewest = Math.min(fewest, (view.options.target - score) / paceOf(model, view, seat) - inHand);
  });
  return fewest;
}

/** The weights of a last turn, after which nothing is worth anything. */
export const NO_FUTURE = new Float64Array(WEIGHT_COUNT);
/** With this many rounds left or fewer the next turn is the last, and with one more it is not. */
const LAST_TURN = 0.5;
const blended = new Float64Array(WEIGHT_COUNT);

/** The weights for a seat's hand, given how near the end is. The next call may overwrite them. */
export function weightsFor(model: Model, view: ResonanceView, seat: Seat): Float64Array {
  if (view.lastRound) return NO_FUTURE;
  const { long, last } = model.hands[view.options.scoring][at(view.seats, seat).faction];
  const share = roundsLeft(model, view) - LAST_TURN;
  if (share >= 1) return long;
  if (share <= 0) return last;
  for (let index = 0; index < WEIGHT_COUNT; index++)
    blended[index] = share * (long[index] ?? 0) + (1 - share) * (last[index] ?? 0);
  return blended;
}
