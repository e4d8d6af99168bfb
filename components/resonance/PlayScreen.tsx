"use client";

import { useEffect, type ReactElement } from "react";
import type { EndActions } from "@/components/game/EndScreen";
import { useLocalGames, useStartQuery } from "@/components/game/use-local-games";
import { onDemand } from "@/components/ui/on-demand";
import { LoadingScreen } from "@/components/ui/Placeholder";
import { clearQuery } from "@/components/ui/use-query";
import type { GameTypes } from "@/lib/engine/core/contract";
import type { LocalGamesState } from "@/lib/stores/local-games";
import { dualMatches, isTableInUse, resonanceGames, startQuickGame } from "@/lib/stores/resonance/games";

const loading = (): ReactElement => <LoadingScreen title="Quantum Resonance" label="Setting the table" />;
const SetupScreen = onDemand(async () => (await import("./setup/SetupScreen")).SetupScreen, { loading });
const TableScreen = onDemand(async () => (await import("./table/TableScreen")).TableScreen, { loading });
const DualScreen = onDemand(async () => (await import("./dual/DualScreen")).DualScreen, { loading });

/** The game or match in progress, or else the set-up. */
export function PlayScreen(): ReactElement {
  const single = useLocalGames(resonanceGames);
  const match = useLocalGames(dualMatches);
  const ready = !single.loading && !match.loading;
  const { quick, setup, deck } = useStartQuery();

  useEffect(() => {
    if (!quick || !ready) return;
    startQuickGame();
    clearQuery();
  }, [quick, ready]);

  if (!ready || quick) return loading();
  if (!setup && single.game)
    return <TableScreen key={single.id} game={single.game} end={endActions(single)} />;
  if (!setup && match.game) return <DualScreen key={match.id} game={match.game} end={endActions(match)} />;
  return <SetupScreen deck={deck} unfinished={isTableInUse()} onDone={clearQuery} />;
}

function endActions<G extends GameTypes>({ id, rematch, leave }: LocalGamesState<G>): EndActions {
  return { recordId: id, onRematch: rematch, onLeave: leave, leaveLabel: "New game" };
}
