import type { GameTypes, RulesId } from "@/lib/engine/core/contract";
import { createRng } from "@/lib/engine/core/rng";
import { judge, type Coach, type Commentator, type Decision, type Judgement } from "./coach";
import { loadPlayable } from "./registry";

const COMMENTATORS: Record<RulesId, () => Promise<Commentator<GameTypes>>> = {
  combat: async () => (await import("./combat/commentator")).combatCommentator,
  resonance: async () => (await import("./resonance/commentator")).resonanceCommentator,
  dual: async () => (await import("./resonance/commentator")).dualCommentator,
};

export async function loadCoach(game: RulesId): Promise<Coach<GameTypes>> {
  const [{ rules, strategy }, commentator] = await Promise.all([loadPlayable(game), COMMENTATORS[game]()]);
  return { rules, strategy, commentator };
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
