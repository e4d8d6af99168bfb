"use client";

import { useSearchParams } from "next/navigation";
import { useEffect, type ReactElement } from "react";
import { useLocalGames } from "@/components/game/use-local-games";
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

/** Once acted on, a query must not act again on a reload. */
function dropQuery(): void {
  if (location.search) history.replaceState(null, "", location.pathname);
}

/** The game in progress, or else the set-up. `?quick` skips the set-up; `?deck=ID` opens it with that deck. */
export function PlayScreen(): ReactElement {
  const single = useLocalGames(resonanceGames);
  const { game, id, loading } = single;
  const query = useSearchParams();
  const quick = query.has("quick");
  const deck = query.get("deck");

  useEffect(() => {
    if (!quick || loading) return;
    let wanted = true;
    void startQuickGame().then(() => wanted && dropQuery());
    return () => {
      wanted = false;
    };
  }, [quick, loading]);

  if (loading || quick) return <SettingTable />;
  if (deck === null && game) return <TableScreen key={id} game={game} end={endActions(single)} />;
  return <MatchOrSetup deck={deck} onDone={dropQuery} />;
}
