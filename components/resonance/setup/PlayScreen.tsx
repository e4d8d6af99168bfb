"use client";

import { useEffect, type ReactElement } from "react";
import { useLocalGames } from "@/components/game/use-local-games";
import { dropQuery, useStartQuery } from "@/components/game/use-start-query";
import { SettingTable } from "@/components/resonance/table/SettingTable";
import { onDemand } from "@/components/ui/on-demand";
import { resonanceGames, startQuickGame } from "@/lib/stores/resonance/games";
import { endActions } from "./end-actions";

const MatchOrSetup = onDemand(async () => (await import("./MatchOrSetup")).MatchOrSetup, {
  loading: SettingTable,
});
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
