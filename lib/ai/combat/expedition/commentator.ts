import type { Commentator } from "@/lib/ai/coach";
import { byId } from "@/lib/engine/combat/expedition/loadout";
import type { ExpeditionAction, ExpeditionTypes, ExpeditionView } from "@/lib/engine/combat/expedition/types";
import type { CombatAction, CombatView } from "@/lib/engine/combat/types";
import { combatCommentator } from "../commentator";
import { openDuel } from "./pilots";

function inDuel(view: ExpeditionView, ...actions: ExpeditionAction[]): [CombatView, ...CombatAction[]] {
  const duel = openDuel(view);
  const turns = actions.filter((action) => action.type !== "choose");
  if (!duel || turns.length < actions.length) throw new Error("Only the turns of a fight are reviewed.");
  return [duel, ...turns];
}

export const expeditionCommentator: Commentator<ExpeditionTypes> = {
  playouts: 16,
  moment(view) {
    const duel = openDuel(view);
    if (!duel || !view.fight) return null;
    return `${byId(view.config.content.hostiles, view.fight.hostile).name}, round ${Math.ceil(duel.turn / 2)}`;
  },
  describe: (view, action) =>
    combatCommentator.describe(...(inDuel(view, action) as [CombatView, CombatAction])),
  compare: (view, better, played) =>
    combatCommentator.compare(...(inDuel(view, better, played) as [CombatView, CombatAction, CombatAction])),
};
