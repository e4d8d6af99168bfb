import { countingSound, eventSound } from "@/lib/audio/resonance/table-sounds";
import { advance } from "@/lib/engine/resonance/advance";
import type { ResonanceTypes } from "@/lib/engine/resonance/types";
import type { Presenter } from "@/lib/stores/game-store";
import { timeScaleOf, useSettings } from "@/lib/stores/settings";
import { REVEAL_MS, SCORE_STEP_MS, tablePace } from "./pace";
import { scoreSteps } from "./score-steps";

function scaledSeconds(milliseconds: number): number {
  return (milliseconds / 1000) * timeScaleOf(useSettings.getState());
}

export const resonancePresenter: Presenter<ResonanceTypes> = {
  advance,
  pace: (event, view) => tablePace(event, view.viewer),
  opensTurn: ({ type }) => type === "game-started" || type === "turn-started",
  sound(event, moment, view) {
    if (moment === "impact") return eventSound(event, view, scaledSeconds(REVEAL_MS));
    if (event.type !== "formation-scored") return null;
    return countingSound(scoreSteps(event).length, scaledSeconds(SCORE_STEP_MS));
  },
};
