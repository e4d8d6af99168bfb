import { createResonanceConfig } from "@/lib/engine/resonance/config";
import { dualRules } from "@/lib/engine/resonance/dual/rules";
import { PREBUILT_DECKS } from "@/lib/engine/resonance/prebuilt";
import { resonanceRules } from "@/lib/engine/resonance/rules";
import { createLocalGames } from "../local-games";
import { dualPresenter, resonancePresenter } from "./presenter";

export const resonanceGames = createLocalGames({
  rules: resonanceRules,
  presenter: resonancePresenter,
  slot: "resonance",
});
export const dualMatches = createLocalGames({ rules: dualRules, presenter: dualPresenter, slot: "dual" });

/** The games of lessons, which are not saved. */
export const lessonGames = createLocalGames({
  rules: resonanceRules,
  presenter: resonancePresenter,
  slot: null,
});

/** Whether a game or a match is open and not over. */
export function isTableInUse(): boolean {
  return [resonanceGames, dualMatches].some(
    (games) => games.getState().game?.getState().view.outcome === null,
  );
}

/** Starts a default game, unless a game or a match is in progress. */
export function startQuickGame(): void {
  if (isTableInUse()) return;
  dualMatches.getState().leave();
  resonanceGames.getState().leave();
  resonanceGames.getState().start({
    config: createResonanceConfig({ seats: PREBUILT_DECKS.slice(0, 2) }),
    players: [
      { name: "You", skill: null },
      { name: "Delta", skill: "easy" },
    ],
  });
}
