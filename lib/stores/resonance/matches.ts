import { dualRules } from "@/lib/engine/resonance/dual/rules";
import { createLocalGames } from "@/lib/stores/local-games";
import { dualPresenter } from "./dual-presenter";
import { MATCH_SLOT } from "./games";

export const dualMatches = createLocalGames({ rules: dualRules, presenter: dualPresenter, slot: MATCH_SLOT });
