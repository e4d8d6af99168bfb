import { at } from "@/lib/engine/core/list";
import { opponentsOf, placeInRound, TURN_RULES } from "@/lib/engine/resonance/table";
import type { ResonanceView } from "@/lib/engine/resonance/types";
import { WEIGHTS } from "./weights";

const WINNING = 10_000;
/** A turn can spend three cards more than it draws, and a fourth gives it a choice. */
const SPENT_PER_TURN = 3;

/** How near the end of the game is for the active seat. */
export interface Race {
  /** Own turns expected after this one; at least 1. */
  turnsLeft: number;
  /** The most kept cards that those turns can use. */
  usable: number;
  /** The value of a turn that gains `points` and leaves cards and abilities worth `future`. */
  value(points: number, future: number): number;
}

export function raceOf(view: ResonanceView): Race {
  const { active, options } = view;
  const own = at(view.seats, active).score;
  let rival = 0;
  let chaser = -Infinity;
  for (const seat of opponentsOf(view, active)) {
    const { score } = at(view.seats, seat);
    rival = Math.max(rival, score);
    // Whoever moves later in the round can end the game before this seat moves again.
    if (!options.equalTurns || placeInRound(view, seat) > placeInRound(view, active))
      chaser = Math.max(chaser, score);
  }
  const chance = (options.target - chaser - WEIGHTS.turn) / (WEIGHTS.finalTurn - WEIGHTS.turn);
  const anotherTurn = view.lastRound ? 0 : Math.min(1, Math.max(0, chance));
  const toBeat = options.equalTurns ? Math.max(rival, chaser + WEIGHTS.finalTurn) : rival;
  const turnsLeft = Math.max(
    1,
    Math.round((options.target - Math.max(own, rival) - WEIGHTS.finalTurn) / WEIGHTS.turn),
  );

  return {
    turnsLeft,
    usable: Math.min(TURN_RULES.handLimit, SPENT_PER_TURN * turnsLeft + 1),
    value(points, future) {
      if (own + points < options.target) return points + anotherTurn * future;
      return own + points > toBeat ? points + WINNING : points;
    },
  };
}
