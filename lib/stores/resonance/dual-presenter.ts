import { advanceMatch, isGameEvent } from "@/lib/engine/resonance/dual/advance";
import type { DualTypes } from "@/lib/engine/resonance/dual/types";
import type { Presenter } from "@/lib/stores/game-store";
import { tablePace } from "./pace";
import { resonancePresenter } from "./presenter";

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
