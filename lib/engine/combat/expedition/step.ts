import type { Outcome, Step } from "@/lib/engine/core/contract";
import { createRng, type Rng } from "@/lib/engine/core/rng";
import { runOutcome } from "@/lib/engine/run/run";
import type { ExpeditionState, ExpeditionTypes, RunEvent } from "./types";

/** The step that an action is building. The state's fields may be assigned, and what they hold is never changed. */
export type RunStep = Step<ExpeditionTypes>;

/** The only way in which a run changes outside its duel, so the events always tell the whole story. */
export function tell({ state, events }: RunStep, event: RunEvent): void {
  Object.assign(state, event.after);
  if (!state.fight) state.duel = null;
  events.push(event);
}

/** Each kind of draw at each stop has its own stream, so no choice elsewhere changes it. */
export function streamOf({ seed, path }: Pick<ExpeditionState, "seed" | "path">, kind: string): Rng {
  return createRng(seed, `${kind}/${path.at(-1) ?? "launch"}`);
}

export function endRun(step: RunStep, won: boolean, reason: Outcome["reason"]): void {
  const outcome = runOutcome(won, reason, step.state.turns);
  tell(step, { type: "run-ended", outcome, after: { outcome, scenes: [] } });
}
