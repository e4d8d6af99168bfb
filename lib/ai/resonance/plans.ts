import type { ResonanceDraft, ResonanceView } from "@/lib/engine/resonance/types";
import { weightsFor } from "./horizon";
import { LEARNED } from "./learned";
import { Planner } from "./planner";

/** @deprecated Use `resonanceStrategy.candidates`. */
export function planTurn(view: ResonanceView, limit: number): ResonanceDraft[] {
  const planner = new Planner(view);
  return planner.best(weightsFor(LEARNED, view, view.active), limit).map((plan) => planner.draftOf(plan));
}
