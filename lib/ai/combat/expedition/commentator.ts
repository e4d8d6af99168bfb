import type { Commentator } from "@/lib/ai/coach";
import { combatRules } from "@/lib/engine/combat/CombatEngine";
import { activeDuel } from "@/lib/engine/combat/expedition/legality";
import type { ExpeditionTypes } from "@/lib/engine/combat/expedition/types";
import { turnAction } from "@/lib/engine/combat/legality";
import type { CombatDraft, CombatView } from "@/lib/engine/combat/types";
import { byId } from "@/lib/engine/run/content";
import { combatCommentator } from "../commentator";
import { hardestHit } from "./pilots";

/** The least hull that is worth a sentence. */
const NOTICEABLE = 3;

function hullAfterReply(duel: CombatView, draft: CombatDraft): number {
  const { reply, ships } = combatRules.preview(duel, draft);
  return (reply?.ships ?? ships)[0].hull;
}

/** Reviews the turns of a run's fights. The choices between them count toward the result, but get no advice. */
export const expeditionCommentator: Commentator<ExpeditionTypes> = {
  playouts: 16,
  moment(view) {
    const duel = activeDuel(view);
    if (!duel || !view.fight) return null;
    return `${byId(view.config.content.hostiles, view.fight.hostile).name}, round ${Math.ceil(duel.turn / 2)}`;
  },
  describe({ duel }, action) {
    if (action.type === "choose") return `Option ${action.option + 1} ${action.card ?? ""}`;
    return duel ? combatCommentator.describe(duel, action) : "";
  },
  compare({ duel }, better, played) {
    if (!duel || better.type !== "turn" || played.type !== "turn") return "";
    const saved = hullAfterReply(duel, better) - hullAfterReply(duel, played);
    if (saved >= NOTICEABLE) return `It leaves you ${saved} more hull after the turn that they had shown.`;
    return combatCommentator.compare(duel, better, played);
  },
  tempting(view) {
    const duel = activeDuel(view);
    if (!duel) throw new Error("Only the turns of a fight are reviewed.");
    return turnAction(duel, hardestHit(duel));
  },
};
