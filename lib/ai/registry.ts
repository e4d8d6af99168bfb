import type { GameTypes, Rules, RulesId } from "@/lib/engine/core/contract";
import type { Npcs, Strategy } from "./npc";

/** A rule set with everything that plays it. */
export interface Playable<G extends GameTypes = GameTypes> {
  rules: Rules<G>;
  npcs: Npcs<G>;
  strategy: Strategy<G>;
}

type Players<G extends GameTypes = GameTypes> = Omit<Playable<G>, "rules">;

/** Callers choose a game at run time, so they see only the contract and must pass back what it gave them. */
function erase<G extends GameTypes>(players: Players<G>): Players {
  return players as unknown as Players;
}

/** Loaded on demand, so that a page carries only the game it shows. */
const RULES: Record<RulesId, () => Promise<unknown>> = {
  combat: async () => (await import("@/lib/engine/combat/CombatEngine")).combatRules,
  resonance: async () => (await import("@/lib/engine/resonance/rules")).resonanceRules,
  dual: async () => (await import("@/lib/engine/resonance/dual/rules")).dualRules,
};

const PLAYERS: Record<RulesId, () => Promise<Players>> = {
  async combat() {
    const { combatNpcs, combatStrategy } = await import("./combat/npcs");
    return erase({ npcs: combatNpcs, strategy: combatStrategy });
  },
  async resonance() {
    const { resonanceNpcs, resonanceStrategy } = await import("./resonance/npcs");
    return erase({ npcs: resonanceNpcs, strategy: resonanceStrategy });
  },
  async dual() {
    const { dualNpcs, dualStrategy } = await import("./resonance/dual-npcs");
    return erase({ npcs: dualNpcs, strategy: dualStrategy });
  },
};

/** For a page that has the rules already, and would fetch a second copy with `loadPlayable`. */
export async function loadNpcs(id: RulesId): Promise<Npcs<GameTypes>> {
  return (await PLAYERS[id]()).npcs;
}

export async function loadPlayable(id: RulesId): Promise<Playable> {
  const [rules, players] = await Promise.all([RULES[id](), PLAYERS[id]()]);
  return { rules: rules as Rules<GameTypes>, ...players };
}
