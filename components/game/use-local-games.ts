import { useEffect } from "react";
import { useStore } from "zustand";
import type { GameTypes } from "@/lib/engine/core/contract";
import type { LocalGames, LocalGamesState } from "@/lib/stores/local-games";

/** Resumes a screen's saved game, and suspends it when the screen goes away. */
export function useLocalGames<G extends GameTypes>(games: LocalGames<G>): LocalGamesState<G> {
  useEffect(() => {
    const { resume, suspend } = games.getState();
    void resume();
    return suspend;
  }, [games]);
  return useStore(games);
}
