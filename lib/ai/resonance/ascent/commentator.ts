import type { Commentator } from "@/lib/ai/coach";
import { openTrial } from "@/lib/engine/resonance/ascent/legality";
import type { AscentTypes, AscentView } from "@/lib/engine/resonance/ascent/types";
import { cardLabels } from "@/lib/engine/resonance/cards";
import { handOf } from "@/lib/engine/resonance/table";
import { bestFormation, rotationOptions } from "@/lib/engine/resonance/trial/outlook";
import { rotated } from "@/lib/engine/resonance/trial/rotation";
import type { ResonanceAction, TrialView } from "@/lib/engine/resonance/types";
import { sameJson } from "@/lib/engine/core/same-json";
import { figure } from "@/lib/engine/core/words";
import { resonanceCommentator } from "../commentator";
import { greedyMove } from "./turns";

function trialOf(view: AscentView): TrialView {
  const trial = openTrial(view);
  if (!trial) throw new Error("Only the turns of a trial are reviewed.");
  return trial;
}

function describe(trial: TrialView, action: ResonanceAction): string {
  if (action.type !== "rotate") return resonanceCommentator.describe(trial, action);
  return `Turning ${cardLabels(action.cards)} to ${cardLabels(action.cards.map((card) => rotated(card, action.plane)))}`;
}

function compare(trial: TrialView, better: ResonanceAction, played: ResonanceAction): string {
  const bestAfter = (action: ResonanceAction): string => {
    const option =
      action.type === "rotate" &&
      rotationOptions(trial, action.cards).find(({ plane }) => sameJson(plane, action.plane));
    return figure((option ? option.best : bestFormation(trial, handOf(trial))).total);
  };
  if (better.type === "rotate")
    return `After that quarter turn your best formation scores ${bestAfter(better)}, against ${bestAfter(played)}.`;
  if (played.type === "rotate") return "It saves the quarter turn for a hand that gains more from it.";
  return resonanceCommentator.compare(trial, better, played);
}

/** Reviews the turns of a run's trials. The choices between them count toward the result, but get no advice. */
export const ascentCommentator: Commentator<AscentTypes> = {
  playouts: 10,
  moment(view) {
    const trial = openTrial(view);
    return trial?.choice === "main" ? `Trial ${trial.gameNumber}, turn ${trial.turn}` : null;
  },
  describe(view, action) {
    const trial = openTrial(view);
    return trial ? describe(trial, action as ResonanceAction) : JSON.stringify(action);
  },
  compare: (view, better, played) =>
    compare(trialOf(view), better as ResonanceAction, played as ResonanceAction),
  tempting: (view) => greedyMove(trialOf(view)),
};
