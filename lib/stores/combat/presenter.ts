import { combatSound } from "@/lib/audio/combat/event-sounds";
import { advance } from "@/lib/engine/combat/advance";
import type { CombatEvent, CombatTypes, CombatView } from "@/lib/engine/combat/types";
import type { Presenter } from "../game-store";
import type { Pace } from "../playback";
import { combatPace } from "./pace";

/** The HUD sets the time for what it alone shows; the arena sets the rest. */
function pace(event: CombatEvent, { viewer }: CombatView): Pace {
  switch (event.type) {
    case "coin-flip":
      return { leadMs: 1300, holdMs: 1400 };
    case "turn-start":
      return { leadMs: 0, holdMs: 750 };
    case "play":
      // The viewer has already read their own cards.
      return { leadMs: 0, holdMs: event.seat === viewer ? 320 : 1000 };
    default:
      return combatPace(event);
  }
}

export const combatPresenter: Presenter<CombatTypes> = { advance, pace, sound: combatSound };
