import { ascentSound } from "@/lib/audio/resonance/ascent-sounds";
import { advanceAscent, isTrialEvent } from "@/lib/engine/resonance/ascent/advance";
import { TRIALS_IN_CELL } from "@/lib/engine/resonance/ascent/config";
import type { AscentRunEvent, AscentTypes, AscentView } from "@/lib/engine/resonance/ascent/types";
import type { Presenter } from "@/lib/stores/game-store";
import type { Pace } from "@/lib/stores/playback";
import { resonancePresenter } from "./presenter";

const AT_ONCE: Pace = { leadMs: 0, holdMs: 0 };

function runPace(event: AscentRunEvent, { scenes }: AscentView): Pace {
  switch (event.type) {
    case "entered":
      // All before the impact, while the map is still there to show the way.
      return { leadMs: 850, holdMs: 0 };
    case "taken":
      // Long enough to see a prize leave the others. A shop stays open, and needs no pause.
      return scenes[0]?.kind === "prize" ? { leadMs: 0, holdMs: 650 } : AT_ONCE;
    case "trial-opened":
      return { leadMs: 0, holdMs: event.trial % TRIALS_IN_CELL === 0 ? 1300 : 2600 };
    default:
      return AT_ONCE;
  }
}

export const ascentPresenter: Presenter<AscentTypes> = {
  advance: advanceAscent,
  pace(event, view) {
    if (!isTrialEvent(event)) return runPace(event, view);
    return view.game ? resonancePresenter.pace(event, view.game) : AT_ONCE;
  },
  sound(event, moment, view) {
    if (!isTrialEvent(event)) return moment === "impact" ? ascentSound(event) : null;
    return view.game && resonancePresenter.sound(event, moment, view.game);
  },
};
