import { createResonanceConfig } from "@/lib/engine/resonance/config";
import { PREBUILT_DECKS } from "@/lib/engine/resonance/prebuilt";
import { resonanceRules } from "@/lib/engine/resonance/rules";
import { leaveGame, loadCurrentGame } from "@/lib/storage/games";
import { createLocalGames } from "@/lib/stores/local-games";
import { resonancePresenter } from "./presenter";

export const MATCH_SLOT = "dual";

export const resonanceGames = createLocalGames({
  rules: resonanceRules,
  presenter: resonancePresenter,
  slot: "resonance",
});

/** Starts a default game, unless a game or a match is in progress. It looks for a match without loading its rules. */
export async function startQuickGame(): Promise<void> {
  const match = await loadCurrentGame(MATCH_SLOT);
  const { game, loading, leave, start } = resonanceGames.getState();
  // It is loading again if its screen has gone meanwhile.
  if (loading || (match && !match.record.ending) || game?.getState().view.outcome === null) return;
  if (match) void leaveGame(match.record.id);
  leave();
  start({
    config: createResonanceConfig({ seats: PREBUILT_DECKS.slice(0, 2) }),
    players: [
      { name: "You", skill: null },
      { name: "Delta", skill: "easy" },
    ],
  });
}
