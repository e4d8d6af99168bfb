import type { Kit } from "@/components/game/kit";
import { combatRules } from "@/lib/engine/combat/CombatEngine";
import type { CombatTypes } from "@/lib/engine/combat/types";
import { CombatScreen } from "./CombatScreen";
import { EndScreen } from "./EndScreen";
import { combatPresenter } from "./presenter";

export const combatKit: Kit<CombatTypes> = {
  rules: combatRules,
  presenter: combatPresenter,
  render: (game, end) => <CombatScreen game={game}>{end && <EndScreen game={game} {...end} />}</CombatScreen>,
};
