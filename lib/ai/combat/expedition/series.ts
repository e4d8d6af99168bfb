import type { Npc } from "@/lib/ai/npc";
import type { Series } from "@/lib/ai/simulate";
import { createExpeditionConfig } from "@/lib/engine/combat/expedition/content";
import { expeditionRules } from "@/lib/engine/combat/expedition/rules";
import type { ExpeditionTypes } from "@/lib/engine/combat/expedition/types";
import type { ShipId } from "@/lib/engine/combat/ships";

export function expeditionSeries(
  pilot: Npc<ExpeditionTypes>,
  ship: ShipId,
  tier: number,
  seed: string,
): Series<ExpeditionTypes> {
  const config = createExpeditionConfig(ship, tier);
  return { rules: expeditionRules, config: () => config, npcs: [pilot], seed };
}
