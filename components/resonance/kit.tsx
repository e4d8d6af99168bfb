import type { Kit } from "@/components/game/kit";
import { dualRules } from "@/lib/engine/resonance/dual/rules";
import type { DualTypes } from "@/lib/engine/resonance/dual/types";
import { resonanceRules } from "@/lib/engine/resonance/rules";
import type { ResonanceTypes } from "@/lib/engine/resonance/types";
import { dualPresenter } from "@/lib/stores/resonance/dual-presenter";
import { resonancePresenter } from "@/lib/stores/resonance/presenter";
import { DualScreen } from "./dual/DualScreen";
import { TableScreen } from "./table/TableScreen";

export const resonanceKit: Kit<ResonanceTypes> = {
  rules: resonanceRules,
  presenter: resonancePresenter,
  render: (game, end) => <TableScreen game={game} end={end} />,
};

export const dualKit: Kit<DualTypes> = {
  rules: dualRules,
  presenter: dualPresenter,
  render: (game, end) => <DualScreen game={game} end={end} />,
};
