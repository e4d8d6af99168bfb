import type { ReactElement } from "react";
import { useStore } from "zustand";
import type { EndActions } from "@/components/game/EndScreen";
import type { ExpeditionTypes } from "@/lib/engine/combat/expedition/types";
import { RUNNER, TOP_TIER } from "@/lib/engine/run/run";
import { launchExpedition } from "@/lib/stores/combat/expedition/runs";
import type { LocalGamesState } from "@/lib/stores/local-games";
import { Rewards } from "../Rewards";
import { ExpeditionScreen } from "./ExpeditionScreen";
import type { Run } from "./scene";

/** The player's own run, and what it paid. */
export function OwnRun({
  game,
  id,
  seed,
  reward,
  leave,
}: LocalGamesState<ExpeditionTypes> & { game: Run }): ReactElement {
  const { ship, tier } = useStore(game, ({ view }) => view.config);
  const climbs = useStore(game, ({ view }) => view.outcome?.winner === RUNNER) && tier < TOP_TIER;
  const end: EndActions = {
    recordId: id,
    onRematch: () => void launchExpedition({ ship, tier: climbs ? tier + 1 : tier }),
    rematchLabel: climbs ? "Next tier" : "Again",
    onLeave: leave,
    leaveLabel: "New ship",
    afterword: reward && <Rewards reward={reward} />,
  };
  return <ExpeditionScreen game={game} end={end} seed={seed} />;
}
