import { runSound } from "@/lib/audio/combat/expedition-sounds";
import { advanceRun, isDuelEvent } from "@/lib/engine/combat/expedition/advance";
import type { Rank } from "@/lib/engine/combat/expedition/content-schema";
import type { ExpeditionTypes, PublicRun, RunEvent } from "@/lib/engine/combat/expedition/types";
import { byId } from "@/lib/engine/run/content";
import type { Presenter } from "../../game-store";
import type { Pace } from "../../playback";
import { combatPresenter } from "../presenter";

const AT_ONCE: Pace = { leadMs: 0, holdMs: 0 };
const ENTRANCE_MS: Record<Rank, number> = { hostile: 1800, elite: 2200, boss: 4400 };

function runPace(event: RunEvent, { config, scenes }: PublicRun): Pace {
  switch (event.type) {
    case "arrived":
      // All before the impact: after it there is neither a map nor, yet, anything else to show.
      return { leadMs: 850, holdMs: 0 };
    case "fight-opened":
      return { leadMs: 0, holdMs: ENTRANCE_MS[byId(config.content.hostiles, event.hostile).rank] };
    case "second-phase":
      return { leadMs: 0, holdMs: 3000 };
    case "received": {
      // Long enough to see a reward leave the others. An anomaly's gains have a scene of their own.
      const isPrize = scenes[0]?.kind === "cards" || scenes[0]?.kind === "modules";
      return isPrize ? { leadMs: 0, holdMs: 650 } : AT_ONCE;
    }
    default:
      return AT_ONCE;
  }
}

export const expeditionPresenter: Presenter<ExpeditionTypes> = {
  advance: advanceRun,
  pace(event, view) {
    if (!isDuelEvent(event)) return runPace(event, view);
    return view.duel ? combatPresenter.pace(event, view.duel) : AT_ONCE;
  },
  sound(event, moment, view) {
    if (!isDuelEvent(event)) return runSound(event, moment, view);
    return view.duel && combatPresenter.sound(event, moment, view.duel);
  },
};
