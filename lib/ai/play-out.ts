import type { GameTypes, Outcome, Rules, Step } from "@/lib/engine/core/contract";
import { at } from "@/lib/engine/core/list";
import type { Move } from "@/lib/engine/core/record";
import { unwrap } from "@/lib/engine/core/result";
import type { Rng } from "@/lib/engine/core/rng";
import type { Npc } from "./npc";

/** Lets one NPC per seat, or the same one at every seat, play a state to its end. */
export function playOut<G extends GameTypes>(
  rules: Rules<G>,
  start: G["state"],
  npcs: Npc<G> | readonly Npc<G>[],
  rng: Rng,
  onMove?: (move: Move<G>, step: Step<G>) => void,
): Outcome {
  let state = start;
  for (;;) {
    const outcome = rules.outcome(state);
    if (outcome) return outcome;
    const seat = at(rules.waitingOn(state), 0);
    const npc = typeof npcs === "function" ? npcs : at(npcs, seat);
    const action = npc(rules.view(state, seat), rng);
    const step = unwrap(rules.apply(state, seat, action));
    onMove?.({ seat, action }, step);
    state = step.state;
  }
}
