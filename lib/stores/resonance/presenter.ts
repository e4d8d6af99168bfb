import { countingSound, eventSound } from "@/lib/audio/resonance/table-sounds";
import type { Viewer } from "@/lib/engine/core/contract";
import { capitalised } from "@/lib/engine/core/words";
import { ABILITY_NAMES, spendsHand } from "@/lib/engine/resonance/abilities";
import { advance } from "@/lib/engine/resonance/advance";
import { advanceMatch, isGameEvent } from "@/lib/engine/resonance/dual/advance";
import type { DualTypes } from "@/lib/engine/resonance/dual/types";
import { SCORE_PARTS } from "@/lib/engine/resonance/scoring";
import type { ResonanceEvent, ResonanceTypes } from "@/lib/engine/resonance/types";
import type { Presenter } from "@/lib/stores/game-store";
import type { Pace } from "@/lib/stores/playback";
import { timeScaleOf, useSettings } from "@/lib/stores/settings";

export type Scored = Extract<ResonanceEvent, { type: "formation-scored" }>;

export interface ScoreStep {
  label: string;
  points: number;
}

/** The parts that earned something, in the order they are counted up. */
export function scoreSteps({ parts, ability, abilityPoints }: Scored): ScoreStep[] {
  const steps = SCORE_PARTS.map((part) => ({ label: capitalised(part), points: parts[part] }));
  if (ability) steps.push({ label: ABILITY_NAMES[ability], points: abilityPoints });
  return steps.filter(({ points }) => points > 0);
}

const SCORE_STEP_MS = 300;
/** How far apart an opponent's cards are turned over. */
export const REVEAL_MS = 300;

/** Cards move once the view has changed, so only scoring has a lead: its parts are counted up first. */
function tablePace(event: ResonanceEvent, viewer: Viewer): Pace {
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
    case "hand-aged":
      return 0;
    case "cards-rotated":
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

const DECK_SIZES_MS = 2200;

export const dualPresenter: Presenter<DualTypes> = {
  advance: advanceMatch,
  pace(event, view) {
    if (isGameEvent(event)) return tablePace(event, view.viewer);
    return { leadMs: 0, holdMs: event.type === "game-opened" ? DECK_SIZES_MS : 0 };
  },
  opensTurn: (event) => isGameEvent(event) && resonancePresenter.opensTurn?.(event) === true,
  sound: (event, moment, { game }) =>
    game && isGameEvent(event) ? resonancePresenter.sound(event, moment, game) : null,
};
