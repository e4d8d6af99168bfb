import type { Kit } from "@/components/game/kit";
import { resonanceRules } from "@/lib/engine/resonance/rules";
import type { ResonanceTypes } from "@/lib/engine/resonance/types";
import { resonancePresenter } from "@/lib/stores/resonance/presenter";
import { TableScreen } from "./table/TableScreen";

export const resonanceKit: Kit<ResonanceTypes> = {
  rules: resonanceRules,
  presenter: resonancePresenter,
  render: (game, end) => <TableScreen game={game} end={end} />,
};
