import { useStore } from "zustand";
import { RUNNER, TOP_TIER } from "@/lib/engine/run/run";
import type { RunTypes } from "@/lib/stores/runs";
import type { EndActions } from "../EndScreen";
import type { OwnRunProps } from "./RunPage";

/** What the summary of the player's own run offers: the same start again, a tier higher after a win. */
export function useRunEnd<G extends RunTypes>(
  { game, id, leave }: OwnRunProps<G>,
  leaveLabel: string,
  launchAt: (tier: number) => Promise<void>,
): EndActions {
  const tier = useStore(game, ({ view }) => view.config.tier);
  const climbs = useStore(game, ({ view }) => view.outcome?.winner === RUNNER) && tier < TOP_TIER;
  return {
    recordId: id,
    onRematch: () => void launchAt(climbs ? tier + 1 : tier),
    rematchLabel: climbs ? "Next tier" : "Again",
    onLeave: leave,
    leaveLabel,
  };
}
