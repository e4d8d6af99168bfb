import { useEffect } from "react";
import { useStore } from "zustand";
import { useQuery } from "@/components/ui/use-query";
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

interface StartQuery {
  /** `?quick`: start with the usual choices, or go back to the game in progress. */
  quick: boolean;
  /** `?setup`, `?custom`, `?rival=ID` or `?deck=ID`: show the set-up, even if there is a game to show. */
  setup: boolean;
  /** The set-up with every option, and not the gallery of rivals. */
  custom: boolean;
  /** Goes between the two. */
  setCustom: (custom: boolean) => void;
  rival: string | null;
  deck: string | null;
}

/** What the address of a game's page asks for. */
export function useStartQuery(): StartQuery {
  const [query, setQuery] = useQuery();
  return {
    quick: "quick" in query,
    setup: ["setup", "custom", "rival", "deck"].some((name) => name in query),
    custom: "custom" in query,
    setCustom: (custom) =>
      setQuery({ setup: custom ? "" : "1", custom: custom ? "1" : "", rival: "", deck: "" }),
    rival: query.rival ?? null,
    deck: query.deck ?? null,
  };
}
