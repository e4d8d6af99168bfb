import type { RulesId } from "@/lib/engine/core/contract";
import { erase, type Kit } from "./kit";

const LOADERS: Record<RulesId, () => Promise<Kit>> = {
  combat: async () => erase((await import("@/components/combat/kit")).combatKit),
  resonance: async () => erase((await import("@/components/resonance/kit")).resonanceKit),
  dual: async () => erase((await import("@/components/resonance/dual/kit")).dualKit),
};

export function loadKit(game: RulesId): Promise<Kit> {
  return LOADERS[game]();
}
