import { dualRules } from "@/lib/engine/resonance/dual/rules";
import { resonanceRules } from "@/lib/engine/resonance/rules";
import { createLocalGames } from "@/lib/stores/local-games";
import { dualPresenter, resonancePresenter } from "./presenter";

export const resonanceGames = createLocalGames({
  rules: resonanceRules,
  presenter: resonancePresenter,
  slot: "resonance",
});

export const dualMatches = createLocalGames({ rules: dualRules, presenter: dualPresenter, slot: "dual" });
