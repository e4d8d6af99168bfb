import anomalies from "@/data/expedition/anomalies.json" with { type: "json" };
import bosses from "@/data/expedition/bosses.json" with { type: "json" };
import hostiles from "@/data/expedition/hostiles.json" with { type: "json" };
import modules from "@/data/expedition/modules.json" with { type: "json" };
import run from "@/data/expedition/run.json" with { type: "json" };
import ships from "@/data/expedition/ships.json" with { type: "json" };
import upgrades from "@/data/expedition/upgrades.json" with { type: "json" };
import { parse } from "@/lib/engine/core/parse";
import { unwrap } from "@/lib/engine/core/result";
import type { ShipId } from "../ships";
import { TUNING } from "../tuning";
import { contentSchema, type Content } from "./content-schema";
import type { ExpeditionConfig } from "./types";

/** What new runs are made of. A running one reads the copy in its own config. */
export const CONTENT: Content = unwrap(
  parse(contentSchema, {
    ...run,
    tuning: TUNING,
    ships,
    upgrades,
    modules,
    hostiles: [...hostiles, ...bosses],
    anomalies,
  }),
);

export function createExpeditionConfig(ship: ShipId, tier = 0, content = CONTENT): ExpeditionConfig {
  return { ship, tier, content };
}
