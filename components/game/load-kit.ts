import type { GameTypes, RulesId } from "@/lib/engine/core/contract";
import type { Kit } from "./kit";

/** The page sees only the contract, and hands a kit nothing but what came from its own rules. */
function erase<G extends GameTypes>(kit: Kit<G>): Kit {
  return kit as unknown as Kit;
}

const LOADERS: Record<RulesId, () => Promise<Kit>> = {
  combat: async () => erase((await import("@/components/combat/kit")).combatKit),
  resonance: async () => erase((await import("@/components/resonance/kit")).resonanceKit),
  dual: async () => erase((await import("@/components/resonance/dual/kit")).dualKit),
};

export function loadKit(game: RulesId): Promise<Kit> {
  return LOADERS[game]();
}
