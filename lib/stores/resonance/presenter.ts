import { eventSound, swingSound } from "@/lib/audio/resonance/table-sounds";
import { spendsHand } from "@/lib/engine/resonance/abilities";
import { advance } from "@/lib/engine/resonance/advance";
import { advanceMatch, isGameEvent } from "@/lib/engine/resonance/dual/advance";
import type { DualTypes } from "@/lib/engine/resonance/dual/types";
import type { ResonanceEvent, ResonanceTypes, ResonanceView } from "@/lib/engine/resonance/types";
import type { Presenter } from "@/lib/stores/game-store";
import type { Pace } from "@/lib/stores/playback";
import { timeScaleOf, useSettings } from "@/lib/stores/settings";
import { showOf, type Scored } from "./show";

/** How far apart an opponent's cards are turned over. */
export const REVEAL_MS = 300;

/** How long the tesseract takes to make a quarter turn, before the cards come back to the hand. */
const SWING_MS = 2000;

/** Cards move once the view has changed, so only a count and a quarter turn have a lead. */
function tablePace(event: ResonanceEvent, view: ResonanceView): Pace {
  if (event.type === "formation-scored") return showOf(event, view);
  if (event.type === "cards-rotated") return { leadMs: SWING_MS, holdMs: 450 };
  if (view.trial && event.type === "game-ended") return { leadMs: 0, holdMs: 1500 };
  if (view.trial && event.type === "turn-started")
    return { leadMs: 0, holdMs: event.turn === view.trial.limits.turns ? 1000 : 100 };
  return { leadMs: 0, holdMs: holdOf(event, "seat" in event && event.seat === view.viewer) };
}

/** What the viewer did needs less reading time than what was done to them. */
function holdOf(event: Exclude<ResonanceEvent, Scored>, own: boolean): number {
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
  pace: tablePace,
  opensTurn: ({ type }) => type === "game-started" || type === "turn-started",
  // The table sounds each beat of a count as it shows it, so that a skip silences the rest.
  sound(event, moment, view) {
    if (moment === "impact") return eventSound(event, view, scaledSeconds(REVEAL_MS));
    return event.type === "cards-rotated" ? swingSound(scaledSeconds(SWING_MS)) : null;
  },
};

const DECK_SIZES_MS = 2200;

export const dualPresenter: Presenter<DualTypes> = {
  advance: advanceMatch,
  pace(event, { game }) {
    if (game && isGameEvent(event)) return tablePace(event, game);
    return { leadMs: 0, holdMs: event.type === "game-opened" ? DECK_SIZES_MS : 0 };
  },
  opensTurn: (event) => isGameEvent(event) && resonancePresenter.opensTurn?.(event) === true,
  sound: (event, moment, { game }) =>
    game && isGameEvent(event) ? resonancePresenter.sound(event, moment, game) : null,
};
