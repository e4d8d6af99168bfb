"use client";

import dynamic from "next/dynamic";
import { useSearchParams } from "next/navigation";
import { useEffect, type ReactElement } from "react";
import type { EndActions } from "@/components/game/EndScreen";
import { useLocalGames } from "@/components/game/use-local-games";
import { SettingTable } from "@/components/resonance/table/SettingTable";
import { dualMatches, resonanceGames } from "@/lib/stores/resonance/games";
import { startQuickGame } from "@/lib/stores/resonance/setup";

const SetupScreen = dynamic(() => import("./SetupScreen").then((file) => file.SetupScreen), {
  loading: SettingTable,
});
const TableScreen = dynamic(() => import("../table/TableScreen").then((file) => file.TableScreen), {
  loading: SettingTable,
});
const DualScreen = dynamic(() => import("../dual/DualScreen").then((file) => file.DualScreen), {
  loading: SettingTable,
});

/** Once acted on, a query must not act again on a reload. */
function dropQuery(): void {
  if (location.search) history.replaceState(null, "", location.pathname);
}

function hasUnfinishedGame(): boolean {
  const game = resonanceGames.getState().game ?? dualMatches.getState().game;
  return game !== null && game.getState().view.outcome === null;
}

/** The game in progress, or else the set-up. `?quick` skips the set-up; `?deck=ID` opens it with that deck. */
export function PlayScreen(): ReactElement {
  const single = useLocalGames(resonanceGames);
  const match = useLocalGames(dualMatches);
  const query = useSearchParams();
  const quick = query.has("quick");
  const deck = query.get("deck");
  const loading = single.loading || match.loading;

  useEffect(() => {
    if (!quick || loading) return;
    if (!hasUnfinishedGame()) startQuickGame();
    dropQuery();
  }, [quick, loading]);

  const { id, rematch, leave } = single.game ? single : match;
  const end: EndActions = { recordId: id, onRematch: rematch, onLeave: leave, leaveLabel: "New game" };
  if (loading || quick) return <SettingTable />;
  if (deck === null && single.game) return <TableScreen key={id} game={single.game} end={end} />;
  if (deck === null && match.game) return <DualScreen key={id} game={match.game} end={end} />;
  return <SetupScreen deck={deck} unfinished={hasUnfinishedGame()} onDone={dropQuery} />;
}
