import type { GameTypes, Seat } from "@/lib/engine/core/contract";
import type { Skill } from "@/lib/engine/core/record";
import type { Rng } from "@/lib/engine/core/rng";

/** Answers the open prompt from one seat's view alone. The same view and generator give the same answer. */
export type Npc<G extends GameTypes> = (view: G["view"], rng: Rng) => G["action"];

export type Npcs<G extends GameTypes> = Record<Skill, Npc<G>>;

/** What search and the coach need to know about a game beyond its rules. */
export interface Strategy<G extends GameTypes> {
  /** Up to `limit` distinct legal answers to the open prompt, most promising first. */
  candidates(view: G["view"], limit: number): G["action"][];
  /** A quick, sensible player for playouts. */
  playout: Npc<G>;
  /** A seat's win chance from one playout that may stop early. Without it, playouts run to the end. */
  rollout?(state: G["state"], seat: Seat, rng: Rng, player?: Npc<G>): number;
  /** What one answer of `playout` costs, for `withWorkBudget`. */
  work?(view: G["view"]): number;
}
