import { createResonanceConfig } from "@/lib/engine/resonance/config";
import { at } from "@/lib/engine/core/list";
import type { ResonanceDeck } from "@/lib/engine/resonance/deck";
import { dualRules } from "@/lib/engine/resonance/dual/rules";
import { PREBUILT_DECKS } from "@/lib/engine/resonance/prebuilt";
import { resonanceRules } from "@/lib/engine/resonance/rules";
import { LADDER, type LadderRival } from "@/lib/rivals/resonance/ladder";
import { saveLadderGame } from "@/lib/storage/settle";
import { createLocalGames } from "../local-games";
import { dualPresenter, resonancePresenter } from "./presenter";

export const resonanceGames = createLocalGames({
  rules: resonanceRules,
  presenter: resonancePresenter,
  slot: "resonance",
  store: saveLadderGame,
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

/** Starts a game on the ladder, in place of whichever game or match is open. */
export function startLadderGame(
  { id, name, skill, list, target }: LadderRival,
  deck: Pick<ResonanceDeck, "faction" | "cards">,
): void {
  dualMatches.getState().leave();
  resonanceGames.getState().leave();
  resonanceGames.getState().start({
    config: createResonanceConfig({ seats: [deck, list], options: { target } }),
    players: [
      { name: "You", skill: null },
      { name, skill, character: id },
    ],
    stakes: { skill },
  });
}

/** Starts a game on the ladder, unless a game or a match is in progress. */
export function startQuickGame(
  rival = at(LADDER, 0),
  deck: Pick<ResonanceDeck, "faction" | "cards"> = at(PREBUILT_DECKS, 0),
): void {
  if (!isTableInUse()) startLadderGame(rival, deck);
}
