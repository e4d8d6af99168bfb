import type { Viewer } from "@/lib/engine/core/contract";
import { spendsHand } from "@/lib/engine/resonance/abilities";
import type { ResonanceEvent } from "@/lib/engine/resonance/types";
import type { Pace } from "@/lib/stores/playback";
import { scoreSteps } from "./score-steps";

export const SCORE_STEP_MS = 300;
/** How far apart an opponent's cards are turned over. */
export const REVEAL_MS = 300;

/** Cards move once the view has changed, so only scoring has a lead: its parts are counted up first. */
export function tablePace(event: ResonanceEvent, viewer: Viewer): Pace {
  const leadMs = event.type === "formation-scored" ? SCORE_STEP_MS * scoreSteps(event).length : 0;
  return { leadMs, holdMs: holdOf(event, "seat" in event && event.seat === viewer) };
}

/** What the viewer did needs less reading time than what was done to them. */
function holdOf(event: ResonanceEvent, own: boolean): number {
  switch (event.type) {
    case "game-started":
    case "last-round":
    case "tied":
    case "conceded":
      return 1500;
    case "turn-started":
      return event.lastTurn ? 1300 : own ? 600 : 300;
    case "phase-changed":
      return 110;
    case "cards-drawn":
      return event.cause === "deal" ? 120 : own ? 450 : 250;
    case "ability-used":
      return own ? 700 : 1900;
    case "cards-discarded":
      if (event.cause === "formation" || event.cause === "limit" || event.cause === "concede") return 420;
      return own ? 600 : 700 + REVEAL_MS * event.cards.length;
    case "formation-played":
      return own ? 100 : 350 + REVEAL_MS * event.cards.length;
    case "formation-scored":
      return own ? 750 : 1000;
    case "score-changed":
      return spendsHand(event.cause) ? 1300 : 800;
    case "card-locked":
      return own ? 500 : 1400;
    case "cards-rewound":
    case "deck-reshuffled":
    case "game-ended":
      return 650;
    case "deck-seen":
    case "deck-ordered":
    case "hand-seen":
    case "card-unlocked":
      return 200;
  }
}
