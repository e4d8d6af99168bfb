import type { GameTypes, RulesId, Seat, Step } from "@/lib/engine/core/contract";
import type { GameRecord } from "@/lib/engine/core/record";
import { createRng } from "@/lib/engine/core/rng";
import { decisionsOf, judge, type Coach, type Decision, type Judgement } from "./coach";
import { loadRuleSet } from "./registry";

function loadCoach(game: RulesId): Promise<Coach<GameTypes>> {
  return loadRuleSet(game, "rules", "strategy", "commentator");
}

export async function listDecisions(
  record: GameRecord,
  steps: readonly Step<GameTypes>[],
  seat: Seat,
): Promise<Decision[]> {
  return decisionsOf(await loadCoach(record.game), steps, record.actions, seat);
}

/** Plain JSON, so that it can be sent to a worker. */
export interface ReviewRequest {
  game: RulesId;
  decision: Decision;
}

/** The same decision always gets the same judgement. */
export async function review({ game, decision }: ReviewRequest): Promise<Judgement> {
  return judge(await loadCoach(game), decision, createRng(String(decision.index), "coach"));
}
