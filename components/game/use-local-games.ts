import { useEffect } from "react";
import { useStore } from "zustand";
import type { GameTypes } from "@/lib/engine/core/contract";
import { useImportCount } from "@/lib/stores/imports";
import type { LocalGames, LocalGamesState } from "@/lib/stores/local-games";

/** Resumes a screen's saved game, also one that an import brings, and suspends it when the screen goes away. */
export function useLocalGames<G extends GameTypes>(games: LocalGames<G>): LocalGamesState<G> {
  const imports = useImportCount();
  useEffect(() => games.getState().suspend, [games]);
  useEffect(() => void games.getState().resume(), [games, imports]);
  return useStore(games);
}
