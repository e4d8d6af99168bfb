import type { ReactElement } from "react";
import type { OwnRunProps } from "@/components/game/run/RunPage";
import { useRunEnd } from "@/components/game/run/use-run-end";
import type { ExpeditionTypes } from "@/lib/engine/combat/expedition/types";
import { expeditionLauncher } from "@/lib/stores/combat/expedition/runs";
import { Rewards } from "../Rewards";
import { ExpeditionScreen } from "./ExpeditionScreen";

/** The player's own run, and what it paid. */
export function OwnRun(run: OwnRunProps<ExpeditionTypes>): ReactElement {
  const { game, seed, reward } = run;
  const { ship } = game.getState().view.config;
  const end = useRunEnd(run, "New ship", (tier) => expeditionLauncher.launch({ ship, tier }));
  const afterword = reward && <Rewards reward={reward} />;
  return <ExpeditionScreen game={game} end={{ ...end, afterword }} seed={seed} />;
}
