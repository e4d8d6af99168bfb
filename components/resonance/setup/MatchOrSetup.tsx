import type { ReactElement } from "react";
import { useLocalGames } from "@/components/game/use-local-games";
import { dropQuery } from "@/components/game/use-start-query";
import { SettingTable } from "@/components/resonance/table/SettingTable";
import { onDemand } from "@/components/ui/on-demand";
import { resonanceGames } from "@/lib/stores/resonance/games";
import { dualMatches } from "@/lib/stores/resonance/matches";
import { endActions } from "./end-actions";

const DualScreen = onDemand(async () => (await import("../dual/DualScreen")).DualScreen, {
  loading: SettingTable,
});
const SetupScreen = onDemand(async () => (await import("./SetupScreen")).SetupScreen, {
  loading: SettingTable,
});

/** With no single game to show: the Dual Tesseract match in progress, or else the set-up. */
export function MatchOrSetup({ setup, deck }: { setup: boolean; deck: string | null }): ReactElement {
  const match = useLocalGames(dualMatches);
  if (match.loading) return <SettingTable />;
  if (!setup && match.game) return <DualScreen key={match.id} game={match.game} end={endActions(match)} />;
  const open = resonanceGames.getState().game ?? match.game;
  return <SetupScreen deck={deck} unfinished={open?.getState().view.outcome === null} onDone={dropQuery} />;
}
