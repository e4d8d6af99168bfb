"use client";

import { useEffect, type ReactElement } from "react";
import { useLocalGames } from "@/components/game/use-local-games";
import { dropQuery, useStartQuery } from "@/components/game/use-start-query";
import { SettingTable } from "@/components/resonance/table/SettingTable";
import { onDemand } from "@/components/ui/on-demand";
import { resonanceGames, startQuickGame } from "@/lib/stores/resonance/games";
import { dualMatches } from "@/lib/stores/resonance/matches";
import { SettingTable } from "../table/SettingTable";
import { endActions } from "./end-actions";

const TableScreen = onDemand(async () => (await import("../table/TableScreen")).TableScreen, {
  loading: SettingTable,
});

/** The game in progress, or else the set-up. */
export function PlayScreen(): ReactElement {
  const single = useLocalGames(resonanceGames);
  const { game, id, loading } = single;
  const { quick, setup, deck } = useStartQuery();

  useEffect(() => {
    if (!quick || loading) return;
    let wanted = true;
    void startQuickGame().then(() => wanted && dropQuery());
    return () => {
      wanted = false;
    };
  }, [quick, loading]);

  if (loading || quick) return <SettingTable />;
  if (!setup && game) return <TableScreen key={id} game={game} end={endActions(single)} />;
  return <MatchOrSetup setup={setup} deck={deck} />;
}

const DualScreen = onDemand(async () => (await import("../dual/DualScreen")).DualScreen, {
  loading: SettingTable,
});
const SetupScreen = onDemand(async () => (await import("./SetupScreen")).SetupScreen, {
  loading: SettingTable,
});

/** With no single game to show: the Dual Tesseract match in progress, or else the set-up. */
function MatchOrSetup({ setup, deck }: { setup: boolean; deck: string | null }): ReactElement {
  const match = useLocalGames(dualMatches);
  if (match.loading) return <SettingTable />;
  if (!setup && match.game) return <DualScreen key={match.id} game={match.game} end={endActions(match)} />;
  const open = resonanceGames.getState().game ?? match.game;
  return <SetupScreen deck={deck} unfinished={open?.getState().view.outcome === null} onDone={dropQuery} />;
}
