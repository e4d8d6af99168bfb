import { at } from "@/lib/engine/core/list";
import { MAX_FORMATION } from "@/lib/engine/resonance/scoring";
import { TURN_RULES } from "@/lib/engine/resonance/table";
import type { ResonanceView } from "@/lib/engine/resonance/types";
import { roundsLeft } from "./horizon";
import { LEARNED } from "./learned";
import { FINISHING } from "./planner";

/** @deprecated Use `roundsLeft` in `./horizon`. */
export interface Race {
  /** Own turns expected after this one; at least 1. */
  turnsLeft: number;
  /** The most kept cards that those turns can use. */
  usable: number;
  /** The value of a turn that gains `points` and leaves cards and abilities worth `future`. */
  value(points: number, future: number): number;
}

/** @deprecated Use `roundsLeft` in `./horizon`. */
export function raceOf(view: ResonanceView): Race {
  const turnsLeft = Math.max(1, Math.ceil(roundsLeft(LEARNED, view)));
  const needed = view.options.target - at(view.seats, view.active).score;
  return {
    turnsLeft,
    usable: Math.min(TURN_RULES.handLimit, (MAX_FORMATION - TURN_RULES.draw) * turnsLeft + 1),
    value: (points, future) => points + (points >= needed ? FINISHING : view.lastRound ? 0 : future),
  };
}
