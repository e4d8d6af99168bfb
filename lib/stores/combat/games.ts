import { combatRules } from "@/lib/engine/combat/CombatEngine";
import { savePaidGame } from "@/lib/storage/settle";
import { createLocalGames } from "../local-games";
import { combatPresenter } from "./presenter";

const COMBAT = { rules: combatRules, presenter: combatPresenter, store: savePaidGame };

export const duels = createLocalGames({ ...COMBAT, slot: "combat" });
export const flightDuels = createLocalGames({ ...COMBAT, slot: "flight" });
/** The guided duel, which is not saved. */
export const lessonDuels = createLocalGames({ ...COMBAT, slot: null });
