"use client";

import type { ReactElement } from "react";
import type { EndActions } from "@/components/game/EndScreen";
import { useLocalGames, useStartQuery } from "@/components/game/use-local-games";
import { onDemand } from "@/components/ui/on-demand";
import { LoadingScreen } from "@/components/ui/Placeholder";
import { clearQuery } from "@/components/ui/use-query";
import type { GameTypes } from "@/lib/engine/core/contract";
import type { LocalGamesState } from "@/lib/stores/local-games";
import { dualMatches, isTableInUse, resonanceGames } from "@/lib/stores/resonance/games";
import { useBeatenRivals } from "@/lib/stores/rivals";

const loading = (): ReactElement => <LoadingScreen title="Quantum Resonance" label="Setting the table" />;
const QuickStart = onDemand(async () => (await import("./setup/QuickStart")).QuickStart, { loading });
const LadderScreen = onDemand(async () => (await import("./setup/LadderScreen")).LadderScreen, { loading });
const SetupScreen = onDemand(async () => (await import("./setup/SetupScreen")).SetupScreen, { loading });
const OwnTable = onDemand(async () => (await import("./table/OwnTable")).OwnTable, { loading });
const DualScreen = onDemand(async () => (await import("./dual/DualScreen")).DualScreen, { loading });

/** The game or match in progress, or else the ladder or the custom set-up. */
export function PlayScreen(): ReactElement {
  const single = useLocalGames(resonanceGames);
  const match = useLocalGames(dualMatches);
  const beaten = useBeatenRivals();
  const { quick, setup, custom, setCustom, rival, deck } = useStartQuery();

  // A custom game leads back to its own set-up.
  const endActions = <G extends GameTypes>({
    id,
    stakes,
    rematch,
    leave,
  }: LocalGamesState<G>): EndActions => ({
    recordId: id,
    onRematch: rematch,
    onLeave() {
      leave();
      if (!stakes) setCustom(true);
    },
    leaveLabel: "New game",
  });

  if (single.loading || match.loading || !beaten) return loading();
  if (quick) return <QuickStart>{loading()}</QuickStart>;
  if (!setup && single.game)
    return <OwnTable key={single.id} game={single.game} reward={single.reward} end={endActions(single)} />;
  if (!setup && match.game) return <DualScreen key={match.id} game={match.game} end={endActions(match)} />;
  const shared = { deck, unfinished: isTableInUse(), onDone: clearQuery };
  if (custom) return <SetupScreen {...shared} onLadder={() => setCustom(false)} />;
  return <LadderScreen {...shared} {...{ beaten, rival }} onCustom={() => setCustom(true)} />;
}
