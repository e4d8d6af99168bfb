import type { Kit } from "@/components/game/kit";
import { dualRules } from "@/lib/engine/resonance/dual/rules";
import type { DualTypes } from "@/lib/engine/resonance/dual/types";
import { dualPresenter } from "@/lib/stores/resonance/dual-presenter";
import { DualScreen } from "./DualScreen";

export const dualKit: Kit<DualTypes> = {
  rules: dualRules,
  presenter: dualPresenter,
  render: (game, end) => <DualScreen game={game} end={end} />,
};
