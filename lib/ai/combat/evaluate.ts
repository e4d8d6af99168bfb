import weights from "@/data/combat/npc-weights.json" with { type: "json" };
import { Network, weightsSchema } from "@/lib/ai/network";
import type { CardId } from "@/lib/engine/combat/cards";
import { combatRules } from "@/lib/engine/combat/CombatEngine";
import type { CombatDraft, CombatState, CombatView } from "@/lib/engine/combat/types";
import type { Seat } from "@/lib/engine/core/contract";
import { parse } from "@/lib/engine/core/parse";
import { unwrap } from "@/lib/engine/core/result";
import { Appraiser } from "./appraiser";
import { bestDraft } from "./drafts";

/** What `npm run train -- combat` learned. */
const NETWORK = new Network(unwrap(parse(weightsSchema, weights)));

/** In points of damage: the lead that makes a win about three times as likely as a loss, and a win itself. */
const [CLEAR_LEAD, WIN] = [25, 200];

/** For the view of the side to move. */
export function appraiserOf(view: CombatView): Appraiser {
  return new Appraiser(view, NETWORK);
}

/**
 * A seat's win chance between `normal` players, with a draw as half, as the side to move would rate it: from
 * that side's cards and what is public. It takes as long as one answer of `normal`.
 */
export function winChance(state: CombatState, seat: Seat): number {
  const { outcome, active } = state;
  if (outcome) return outcome.winner === null ? 0.5 : Number(outcome.winner === seat);
  const { value } = bestDraft(appraiserOf(combatRules.view(state, active)));
  return seat === active ? value : 1 - value;
}

/** A win chance as a lead in points of damage, the scale of the deprecated exports. */
export function inPoints(chance: number): number {
  const sure = Math.min(Math.max(chance, 0), 1);
  return Math.min(Math.max(CLEAR_LEAD * Math.log(sure / (1 - sure)), -WIN), WIN);
}

/** @deprecated Use `appraiserOf(view).appraise`, which gives a win chance. */
export function draftValue(view: CombatView, draft: CombatDraft, kept: readonly CardId[]): number {
  return inPoints(appraiserOf(view).appraise(draft, kept).value);
}

/** @deprecated Use `winChance`. */
export function leadOf(state: CombatState, seat: Seat): number {
  return inPoints(winChance(state, seat));
}
