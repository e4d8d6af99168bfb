"use client";

import type { ReactElement } from "react";
import { useLocalGames } from "@/components/game/use-local-games";
import { onDemand } from "@/components/ui/on-demand";
import { LoadingScreen } from "@/components/ui/Placeholder";
import { clearQuery, useQuery } from "@/components/ui/use-query";
import { expeditions, launchExpedition } from "@/lib/stores/combat/expedition/runs";
import { useOpenTier } from "@/lib/stores/runs";
import { LaunchScreen } from "./LaunchScreen";

const opening = (): ReactElement => <LoadingScreen title="Expedition" label="Opening the gate" />;
const OwnRun = onDemand(async () => (await import("./OwnRun")).OwnRun, { loading: opening });

const LAUNCH_PARAMETERS = ["setup", "ship", "tier", "seed"];

/** The run in progress, or the launch screen if there is none or the address asks for it. */
export function ExpeditionPage(): ReactElement {
  const [query] = useQuery();
  const saved = useLocalGames(expeditions);
  const openTier = useOpenTier("expedition");
  const { loading, game } = saved;

  if (loading || openTier === null) return opening();
  if (game && !LAUNCH_PARAMETERS.some((name) => name in query))
    return <OwnRun key={saved.id} {...saved} game={game} />;
  const view = game?.getState().view;
  return (
    <LaunchScreen
      query={query}
      openTier={openTier}
      unfinished={view && !view.outcome ? view : null}
      onContinue={clearQuery}
      onLaunch={(launch, seed) => void launchExpedition(launch, seed).then(clearQuery)}
    />
  );
}
