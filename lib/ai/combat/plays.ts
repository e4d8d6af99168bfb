import type { CardId } from "@/lib/engine/combat/cards";
import type { CombatDraft, CombatView } from "@/lib/engine/combat/types";
import { without } from "@/lib/engine/core/list";
import { bestJettison, bestQueue, rankedPlays } from "./drafts";
import { appraiserOf, inPoints } from "./evaluate";

/** @deprecated Use `Appraisal`. */
export interface WeighedPlay {
  play: CardId[];
  /** In points of damage. */
  value: number;
}

/** @deprecated Use `rankedPlays`. */
export function weighPlays(view: CombatView): WeighedPlay[] {
  return rankedPlays(appraiserOf(view)).map(({ draft, value }) => ({
    play: draft.play,
    value: inPoints(value),
  }));
}

/** @deprecated Use `bestQueue`. */
export function bestOrder(view: CombatView, { play }: WeighedPlay): WeighedPlay {
  const appraiser = appraiserOf(view);
  const given = appraiser.appraise({ play, jettison: [] }, without(view.hand, play));
  const { draft, value } = bestQueue(appraiser, given);
  return { play: draft.play, value: inPoints(value) };
}

/** @deprecated Use `bestJettison`. */
export function withJettison(view: CombatView, play: CardId[]): CombatDraft {
  const appraiser = appraiserOf(view);
  return bestJettison(appraiser, appraiser.appraise({ play, jettison: [] }, without(view.hand, play))).draft;
}
