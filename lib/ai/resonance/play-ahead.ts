import type { Seat } from "@/lib/engine/core/contract";
import { at, sumBy } from "@/lib/engine/core/list";
import { activateAbility } from "@/lib/engine/resonance/effects";
import { draftAction } from "@/lib/engine/resonance/prompt";
import { opponentsOf } from "@/lib/engine/resonance/table";
import { choose, play } from "@/lib/engine/resonance/turn";
import type { ResonanceAction, ResonanceState } from "@/lib/engine/resonance/types";
import { viewOf } from "@/lib/engine/resonance/view";
import type { Work } from "@/lib/engine/resonance/zones";
import { weightsFor } from "./horizon";
import type { Model } from "./model";
import { Planner, type Plan } from "./planner";
import { bestAnswers } from "./player";

/** `apply` without its check and its copy, for the NPCs' own answers in a state that is theirs to change. */
export function perform(work: Work, action: ResonanceAction): void {
  if (action.type === "play") play(work, action);
  else if (action.type === "activate") activateAbility(work, action.ability);
  else if (action.type === "choose") choose(work, action.cards);
}

/** Plays what is left of a turn as `normal` would, and gives the plans that it followed. */
export function finishTurn(model: Model, work: Work, turn = work.state.turn): Plan[] {
  const { state } = work;
  const plans: Plan[] = [];
  while (state.turn === turn && !state.outcome) {
    const view = viewOf(state, state.active);
    if (state.choice === "main") {
      const planner = new Planner(view);
      const plan = at(planner.best(weightsFor(model, view, state.active), 1), 0);
      plans.push(plan);
      perform(work, draftAction(view, planner.draftOf(plan)));
    } else perform(work, at(bestAnswers(model, view, 1), 0));
  }
  return plans;
}

/** A seat's points less those of its average opponent. */
export function meanLead(state: ResonanceState, seat: Seat): number {
  const opponents = opponentsOf(state, seat);
  return (
    at(state.seats, seat).score - sumBy(opponents, (other) => at(state.seats, other).score) / opponents.length
  );
}
