import * as z from "zod/mini";
import type { GameTypes, Rules } from "@/lib/engine/core/contract";
import { recentDrafts } from "@/lib/storage/local";

const moves = recentDrafts("planned-moves", {
  label: "A move that was being planned",
  schema: z.array(z.object({ owner: z.string(), action: z.unknown() })),
  upgrades: [],
});

export interface PlannedMoves<G extends GameTypes> {
  /** What was picked for this view's prompt before the page was left, if that is a legal move. */
  find(view: G["view"]): G["action"] | null;
  keep(view: G["view"], action: G["action"]): void;
}

/** The picks that have not been confirmed yet in one game, stored so that a reload brings them back. */
export function plannedMovesOf<G extends GameTypes>(rules: Rules<G>, gameId: string): PlannedMoves<G> {
  const ownerOf = (view: G["view"]): string => `${gameId}/${view.viewer}/${rules.prompt(view)?.id}`;
  return {
    find(view) {
      const { data: action } = rules.actionSchema.safeParse(moves.find(ownerOf(view))?.action);
      return action && !rules.check(view, action) ? action : null;
    },
    keep: (view, action) => moves.keep({ owner: ownerOf(view), action }),
  };
}
