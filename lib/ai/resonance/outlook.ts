import type { Npc } from "@/lib/ai/npc";
import type { Seat } from "@/lib/engine/core/contract";
import { at, sumBy } from "@/lib/engine/core/list";
import { unwrap } from "@/lib/engine/core/result";
import type { Rng } from "@/lib/engine/core/rng";
import { FACTION_ABILITIES } from "@/lib/engine/resonance/abilities";
import { restingFor } from "@/lib/engine/resonance/ability-options";
import { resonanceRules as rules } from "@/lib/engine/resonance/rules";
import { opponentsOf, placeInRound } from "@/lib/engine/resonance/table";
import type { ResonanceState, ResonanceTypes } from "@/lib/engine/resonance/types";
import { formationsOf, wholeHand } from "./formations";
import { WEIGHTS } from "./weights";
import { handWorth } from "./worth";

/** Own turns to look ahead. Beyond them a move makes little difference, and luck makes a lot. */
const TURNS_AHEAD = 4;
/** The lead that makes the odds e to 1 with one round to go; it grows with the root of the rounds left. */
const LEAD_SCALE = 11;

/** A seat's win chance from playing a few rounds on, or to the end if that is near. */
export function lookAhead(start: ResonanceState, seat: Seat, npc: Npc<ResonanceTypes>, rng: Rng): number {
  let state = start;
  let ownTurns = 0;
  while (!state.outcome) {
    if (at(state.seats, seat).conceded) return 0;
    const { active, turn } = state;
    state = unwrap(rules.apply(state, active, npc(rules.view(state, active), rng))).state;
    if (state.active !== seat || state.turn === turn) continue;
    if (++ownTurns >= TURNS_AHEAD && roundsLeft(state) > 2) return winChance(state, seat);
  }
  return state.outcome.winner === seat ? 1 : 0;
}

function roundsLeft({ seats, options }: ResonanceState): number {
  return (options.target - Math.max(...seats.map(({ score }) => score))) / WEIGHTS.turn;
}

function winChance(state: ResonanceState, seat: Seat): number {
  const scale = LEAD_SCALE * Math.sqrt(roundsLeft(state));
  const own = standing(state, seat);
  return (
    1 / (1 + sumBy(opponentsOf(state, seat), (other) => Math.exp((standing(state, other) - own) / scale)))
  );
}

/** Points scored, in hand and still to be drawn this round, less the abilities that are resting. */
function standing(state: ResonanceState, seat: Seat): number {
  const { score, hand, faction } = at(state.seats, seat);
  const view = rules.view(state, seat);
  const formations = formationsOf(hand, faction, state.options.scoring);
  const held = at(handWorth(view, seat, hand, formations, hand.length), wholeHand(hand));
  const undrawn = placeInRound(state, seat) > placeInRound(state, state.active) ? WEIGHTS.turn : 0;
  const resting = sumBy(FACTION_ABILITIES[faction], (id) => restingFor(view, seat, id));
  return score + held + undrawn - WEIGHTS.restingTurn * resting;
}
