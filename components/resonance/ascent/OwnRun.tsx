import type { ReactElement } from "react";
import { Pay } from "@/components/game/Pay";
import type { OwnRunProps } from "@/components/game/run/RunPage";
import { useRunEnd } from "@/components/game/run/use-run-end";
import type { AscentTypes } from "@/lib/engine/resonance/ascent/types";
import { ascentLauncher } from "@/lib/stores/resonance/ascents";
import { AscentScreen } from "./AscentScreen";

/** The player's own run, and what it paid. */
export function OwnRun(run: OwnRunProps<AscentTypes>): ReactElement {
  const { game, seed, reward } = run;
  const { faction } = game.getState().view.config;
  const end = useRunEnd(run, "New faction", (tier) => ascentLauncher.launch({ faction, tier }));
  const afterword = reward && <Pay reward={reward} />;
  return <AscentScreen game={game} end={{ ...end, afterword }} seed={seed} />;
}
