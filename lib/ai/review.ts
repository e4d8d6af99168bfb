import type { GameTypes, RulesId, Seat, Step } from "@/lib/engine/core/contract";
import type { GameRecord } from "@/lib/engine/core/record";
import { createRng } from "@/lib/engine/core/rng";
import { decisionsOf, judge, type Coach, type Decision, type Judgement } from "./coach";
import type { Oddsmaker } from "./oddsmaker";
import { loadRuleSet } from "./registry";

export type GameCoach = Coach<GameTypes> & { oddsmaker: Oddsmaker<GameTypes> };

export function loadCoach(game: RulesId): Promise<GameCoach> {
  return loadRuleSet(game, "rules", "strategy", "commentator", "oddsmaker");
}

export async function listDecisions(
  record: GameRecord,
  steps: readonly Step<GameTypes>[],
  seat: Seat,
): Promise<Decision[]> {
  return decisionsOf(await loadCoach(record.game), steps, record.actions, seat);
}

/** What the review of a whole game settles once, for all of its choices. */
export interface Terms {
  /** Whose win chance is counted, whoever chooses. */
  seat: Seat;
  /** As in `Matchup`. */
  form: readonly number[];
  /** For each compared play. */
  playouts: number;
  /** Set when `form` has been evened out, for a position that was as good as decided. */
  ifClose?: true;
}

export function onTerms(coach: GameCoach, { seat, form, playouts }: Terms): Coach<GameTypes> {
  const { rules, strategy, commentator, oddsmaker } = coach;
  return {
    rules,
    commentator: { ...commentator, playouts },
    strategy: {
      ...strategy,
      rollout: (state, _chooser, rng, player = strategy.playout) =>
        oddsmaker.rollout(state, { seat, player, form, rng }),
    },
  };
}

/** Plain JSON, so that it can be sent to a worker. */
export interface ReviewRequest {
  game: RulesId;
  decision: Decision;
  /** Those of the review that the decision is from. Without them it is judged by itself. */
  terms?: Terms;
}

/** The same request always gets the same judgement. */
export async function review({ game, decision, terms }: ReviewRequest): Promise<Judgement> {
  const coach = await loadCoach(game);
  const rng = createRng(String(decision.index), "coach");
  const judgement = judge(terms ? onTerms(coach, terms) : coach, decision, rng);
  return terms?.ifClose ? { ...judgement, ifClose: true } : judgement;
}
