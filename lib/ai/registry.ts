import type { GameTypes, Rules, RulesId } from "@/lib/engine/core/contract";
import type { Npcs, Strategy } from "./npc";

/** A rule set with everything that plays it. */
export interface Playable<G extends GameTypes = GameTypes> {
  rules: Rules<G>;
  npcs: Npcs<G>;
  strategy: Strategy<G>;
}

/** Callers choose a game at run time, so they see only the contract and must pass back what it gave them. */
function erase<G extends GameTypes>(playable: Playable<G>): Playable {
  return playable as unknown as Playable;
}

/** Loaded on demand, so that a page carries only the game it shows. */
const LOADERS: Record<RulesId, () => Promise<Playable>> = {
  async combat() {
    const { combatRules } = await import("@/lib/engine/combat/CombatEngine");
    const { combatNpcs, combatStrategy } = await import("./combat/npcs");
    return erase({ rules: combatRules, npcs: combatNpcs, strategy: combatStrategy });
  },
  async resonance() {
    const { resonanceRules } = await import("@/lib/engine/resonance/rules");
    const { resonanceNpcs, resonanceStrategy } = await import("./resonance/npcs");
    return erase({ rules: resonanceRules, npcs: resonanceNpcs, strategy: resonanceStrategy });
  },
  async dual() {
    const { dualRules } = await import("@/lib/engine/resonance/dual/rules");
    const { dualNpcs, dualStrategy } = await import("./resonance/dual-npcs");
    return erase({ rules: dualRules, npcs: dualNpcs, strategy: dualStrategy });
  },
};

export function loadPlayable(id: RulesId): Promise<Playable> {
  return LOADERS[id]();
}
