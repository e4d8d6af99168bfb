import type { Npc } from "@/lib/ai/npc";
import type { Seat } from "@/lib/engine/core/contract";
import { at } from "@/lib/engine/core/list";
import { unwrap } from "@/lib/engine/core/result";
import type { Rng } from "@/lib/engine/core/rng";
import { resonanceRules as rules } from "@/lib/engine/resonance/rules";
import type { ResonanceState, ResonanceTypes } from "@/lib/engine/resonance/types";
import { roundsLeft } from "./horizon";
import { LEARNED } from "./learned";
import { FEWEST_ROUNDS, winChance } from "./standing";

/** Own turns to look ahead. Beyond them a move makes little difference, and luck makes a lot. */
const TURNS_AHEAD = 4;

/** A seat's win chance from playing a few rounds on, or to the end if that is near. */
export function lookAhead(start: ResonanceState, seat: Seat, npc: Npc<ResonanceTypes>, rng: Rng): number {
  let state = start;
  let ownTurns = 0;
  while (!state.outcome) {
    if (at(state.seats, seat).conceded) return 0;
    const { active, turn } = state;
    state = unwrap(rules.apply(state, active, npc(rules.view(state, active), rng))).state;
    if (state.active !== seat || state.turn === turn) continue;
    if (++ownTurns >= TURNS_AHEAD && roundsLeft(LEARNED, rules.view(state, seat)) > FEWEST_ROUNDS)
      return winChance(LEARNED, state, seat);
  }
  return state.outcome.winner === seat ? 1 : 0;
}
