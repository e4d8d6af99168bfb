import type { GameTypes, Rules, Seat, Step } from "@/lib/engine/core/contract";
import { at } from "@/lib/engine/core/list";
import type { Move } from "@/lib/engine/core/record";
import type { Rng } from "@/lib/engine/core/rng";
import { sameJson } from "@/lib/engine/core/same-json";
import { Z_95 } from "./interval";
import type { Strategy } from "./npc";
import { advantage, estimateActions, search } from "./search";

/** How the coach talks about one game. */
export interface Commentator<G extends GameTypes> {
  /** Names the moment, as "Turn 7"; null for a choice that is not reviewed. */
  moment(view: G["view"]): string | null;
  describe(view: G["view"], action: G["action"]): string;
  /** What `better` does that `played` does not. */
  compare(view: G["view"], better: G["action"], played: G["action"]): string;
  /** How many playouts each of the two compared plays gets. */
  playouts: number;
}

export interface Coach<G extends GameTypes> {
  rules: Rules<G>;
  strategy: Strategy<G>;
  commentator: Commentator<G>;
}

/** One choice, with nothing but what its maker could know. */
export interface Decision<G extends GameTypes = GameTypes> {
  /** Its place among the record's actions. */
  index: number;
  view: G["view"];
  action: G["action"];
}

export interface Judgement {
  index: number;
  moment: string;
  played: string;
  /** The win chance after the play that was made. */
  winChance: number;
  /** Null when nothing that was tried did better. */
  better: {
    play: string;
    reason: string;
    /** In win chance, with half the width of its 95% interval. */
    gain: number;
    margin: number;
    withinNoise: boolean;
  } | null;
}

const CANDIDATES = 8;
const MOMENTS_SHOWN = 3;
/** A smaller gain is not worth a player's attention, however sure. */
const LEAST_GAIN = 0.02;

export function decisionsOf<G extends GameTypes>(
  { rules, commentator }: Coach<G>,
  steps: readonly Step<G>[],
  moves: readonly Move<G>[],
  seat: Seat,
): Decision<G>[] {
  return moves.flatMap(({ seat: mover, action }, index) => {
    if (mover !== seat || action.type === "concede") return [];
    const view = rules.view(at(steps, index).state, seat);
    return commentator.moment(view) === null ? [] : [{ index, view, action }];
  });
}

export function judge<G extends GameTypes>(
  coach: Coach<G>,
  { index, view, action }: Decision<G>,
  rng: Rng,
): Judgement {
  const { rules, strategy, commentator } = coach;
  const played = commentator.describe(view, action);
  const others = strategy.candidates(view, CANDIDATES).filter((other) => !sameJson(other, action));
  const rivals =
    others.length > 1
      ? search(rules, strategy, view, others, commentator.playouts * 2, rng).map((found) => found.action)
      : others;

  // The best of many noisy estimates flatters itself, so the rival is measured again on fresh deals.
  const [mine, rival] = estimateActions(
    rules,
    strategy,
    view,
    [action, ...rivals.slice(0, 1)],
    commentator.playouts,
    rng,
  );
  if (!mine) throw new Error("The play that was made has no estimate.");
  const judgement = { index, moment: commentator.moment(view) ?? "", played, winChance: mine.winChance };
  if (!rival) return { ...judgement, better: null };

  const { mean: gain, standardError } = advantage(rival, mine);
  const play = commentator.describe(view, rival.action);
  if (gain < LEAST_GAIN || play === played) return { ...judgement, better: null };
  const margin = Z_95 * standardError;
  const reason = commentator.compare(view, rival.action, action);
  return { ...judgement, better: { play, reason, gain, margin, withinNoise: gain <= margin } };
}

/** The few choices that cost most, sure ones before those within noise, in the order they were made. */
export function costliest(judgements: readonly Judgement[]): Judgement[] {
  const weight = ({ better }: Judgement): number => (better ? better.gain + Number(!better.withinNoise) : 0);
  return judgements
    .filter(({ better }) => better)
    .sort((a, b) => weight(b) - weight(a))
    .slice(0, MOMENTS_SHOWN)
    .sort((a, b) => a.index - b.index);
}
