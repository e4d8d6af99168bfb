import type { ExpeditionTypes } from "@/lib/engine/combat/expedition/types";
import type { CombatTypes } from "@/lib/engine/combat/types";
import type { Advance, GameTypes, Rules, RulesId } from "@/lib/engine/core/contract";
import type { AscentTypes } from "@/lib/engine/resonance/ascent/types";
import type { DualTypes } from "@/lib/engine/resonance/dual/types";
import type { ResonanceTypes } from "@/lib/engine/resonance/types";
import type { Commentator } from "./coach";
import type { Npc, Npcs, Strategy } from "./npc";
import type { Oddsmaker } from "./oddsmaker";

/** A rule set with everything that plays it. */
export interface Playable<G extends GameTypes = GameTypes> {
  rules: Rules<G>;
  npcs: Npcs<G>;
  strategy: Strategy<G>;
}

interface Parts<G extends GameTypes = GameTypes> extends Playable<G> {
  advance: Advance<G>;
  commentator: Commentator<G>;
  oddsmaker: Oddsmaker<G>;
}

/** Each part loads on demand, so that a page or a worker carries only what it uses. */
type Loaders<G extends GameTypes = GameTypes> = { [Part in keyof Parts]: () => Promise<Parts<G>[Part]> } & {
  /** By id, the characters who play in a way of their own. */
  characters?: () => Promise<ReadonlyMap<string, Npc<G>>>;
};

/** Callers choose a game at run time, so they see only the contract and must pass back what it gave them. */
function ruleSet<G extends GameTypes>(loaders: Loaders<G>): Loaders {
  return loaders as unknown as Loaders;
}

/** The one list of rule sets below React. */
const RULE_SETS: Record<RulesId, Loaders> = {
  combat: ruleSet<CombatTypes>({
    rules: async () => (await import("@/lib/engine/combat/CombatEngine")).combatRules,
    advance: async () => (await import("@/lib/engine/combat/advance")).advance,
    npcs: async () => (await import("./combat/npcs")).combatNpcs,
    strategy: async () => (await import("./combat/npcs")).combatStrategy,
    commentator: async () => (await import("./combat/commentator")).combatCommentator,
    oddsmaker: async () => (await import("./combat/oddsmaker")).combatOddsmaker,
  }),
  expedition: ruleSet<ExpeditionTypes>({
    rules: async () => (await import("@/lib/engine/combat/expedition/rules")).expeditionRules,
    advance: async () => (await import("@/lib/engine/combat/expedition/advance")).advanceRun,
    npcs: async () => (await import("./combat/expedition/npcs")).expeditionNpcs,
    strategy: async () => (await import("./combat/expedition/npcs")).expeditionStrategy,
    commentator: async () => (await import("./combat/expedition/commentator")).expeditionCommentator,
    oddsmaker: async () => (await import("./combat/expedition/oddsmaker")).expeditionOddsmaker,
  }),
  resonance: ruleSet<ResonanceTypes>({
    rules: async () => (await import("@/lib/engine/resonance/rules")).resonanceRules,
    advance: async () => (await import("@/lib/engine/resonance/advance")).advance,
    npcs: async () => (await import("./resonance/npcs")).resonanceNpcs,
    characters: async () => (await import("./resonance/rivals")).RIVAL_NPCS,
    strategy: async () => (await import("./resonance/npcs")).resonanceStrategy,
    commentator: async () => (await import("./resonance/commentator")).resonanceCommentator,
    oddsmaker: async () => (await import("./resonance/oddsmaker")).resonanceOddsmaker,
  }),
  ascent: ruleSet<AscentTypes>({
    rules: async () => (await import("@/lib/engine/resonance/ascent/rules")).ascentRules,
    advance: async () => (await import("@/lib/engine/resonance/ascent/advance")).advanceAscent,
    npcs: async () => (await import("./resonance/ascent/npcs")).ascentNpcs,
    strategy: async () => (await import("./resonance/ascent/npcs")).ascentStrategy,
    commentator: async () => (await import("./resonance/ascent/commentator")).ascentCommentator,
    oddsmaker: async () => (await import("./resonance/ascent/oddsmaker")).ascentOddsmaker,
  }),
  dual: ruleSet<DualTypes>({
    rules: async () => (await import("@/lib/engine/resonance/dual/rules")).dualRules,
    advance: async () => (await import("@/lib/engine/resonance/dual/advance")).advanceMatch,
    npcs: async () => (await import("./resonance/dual-npcs")).dualNpcs,
    strategy: async () => (await import("./resonance/dual-npcs")).dualStrategy,
    commentator: async () => (await import("./resonance/commentator")).dualCommentator,
    oddsmaker: async () => (await import("./resonance/oddsmaker")).dualOddsmaker,
  }),
};

/** Loads the named parts of a rule set: `loadRuleSet("combat", "rules", "npcs")`. */
export async function loadRuleSet<Part extends keyof Parts>(
  id: RulesId,
  ...parts: Part[]
): Promise<Pick<Parts, Part>> {
  return Object.fromEntries(
    await Promise.all(parts.map(async (part) => [part, await RULE_SETS[id][part]()])),
  );
}

export async function loadNpcs(id: RulesId): Promise<Npcs<GameTypes>> {
  return RULE_SETS[id].npcs();
}

export async function loadCharacterNpc(id: RulesId, character: string): Promise<Npc<GameTypes> | undefined> {
  return (await RULE_SETS[id].characters?.())?.get(character);
}

export function loadPlayable(id: RulesId): Promise<Playable> {
  return loadRuleSet(id, "rules", "npcs", "strategy");
}
