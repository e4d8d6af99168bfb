import dynamic from "next/dynamic";
import type { ReactElement } from "react";
import { useLocalGames } from "@/components/game/use-local-games";
import { SettingTable } from "@/components/resonance/table/SettingTable";
import { resonanceGames } from "@/lib/stores/resonance/games";
import { dualMatches } from "@/lib/stores/resonance/matches";
import { endActions } from "./end-actions";

const DualScreen = dynamic(() => import("../dual/DualScreen").then((file) => file.DualScreen), {
  loading: SettingTable,
});
const SetupScreen = dynamic(() => import("./SetupScreen").then((file) => file.SetupScreen), {
  loading: SettingTable,
});

/** With no single game to show: the Dual Tesseract match in progress, or else the set-up. */
export function MatchOrSetup({ deck, onDone }: { deck: string | null; onDone: () => void }): ReactElement {
  const match = useLocalGames(dualMatches);
  if (match.loading) return <SettingTable />;
  if (deck === null && match.game)
    return <DualScreen key={match.id} game={match.game} end={endActions(match)} />;
  const open = resonanceGames.getState().game ?? match.game;
  return <SetupScreen deck={deck} unfinished={open?.getState().view.outcome === null} onDone={onDone} />;
}
