import type { ComponentType, ReactElement } from "react";
import { useQuery } from "@/components/ui/use-query";
import type { RulesId } from "@/lib/engine/core/contract";
import type { GameStore } from "@/lib/stores/game-store";
import type { LocalGames, LocalGamesState } from "@/lib/stores/local-games";
import { useOpenTier, type RunTypes } from "@/lib/stores/runs";
import { useLocalGames } from "../use-local-games";

export type OwnRunProps<G extends RunTypes> = LocalGamesState<G> & { game: GameStore<G> };

export interface LaunchScreenProps<G extends RunTypes> {
  /** A shared link's choices. */
  query: Record<string, string>;
  openTier: number;
  unfinished: G["view"] | null;
}

interface RunPageProps<G extends RunTypes> {
  id: RulesId;
  runs: LocalGames<G>;
  /** The parameter of the address that says who sets out, such as `ship`. */
  runner: string;
  opening: ReactElement;
  OwnRun: ComponentType<OwnRunProps<G>>;
  LaunchScreen: ComponentType<LaunchScreenProps<G>>;
}

/** The run in progress, or the launch screen if there is none or the address asks for it. */
export function RunPage<G extends RunTypes>(props: RunPageProps<G>): ReactElement {
  const { id, runs, runner, opening, OwnRun, LaunchScreen } = props;
  const [query] = useQuery();
  const saved = useLocalGames(runs);
  const openTier = useOpenTier(id);
  const { loading, game } = saved;

  if (loading || openTier === null) return opening;
  if (game && !["setup", runner, "tier", "seed"].some((name) => name in query))
    return <OwnRun key={saved.id} {...saved} game={game} />;
  const view = game?.getState().view;
  return <LaunchScreen query={query} openTier={openTier} unfinished={view && !view.outcome ? view : null} />;
}
