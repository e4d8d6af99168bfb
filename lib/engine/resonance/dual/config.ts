import * as z from "zod/mini";
import dualNumbers from "@/data/resonance/dual-abilities.json" with { type: "json" };
import type { Seat } from "@/lib/engine/core/contract";
import { abilitiesInPlaySchema, numbersWith, type AbilityNumbers } from "../abilities";
import { DEFAULT_OPTIONS, tableOptionsSchema } from "../config";
import type { AbilitiesInPlay, TableOptions } from "../types";
import type { DualConfig } from "./types";

export const MATCH_RULES = { winsNeeded: 2, maxSwaps: 5, sideboardSeconds: 180 } as const;

/** Single copies hurt the factions that rely on one suit most, so a few numbers differ here. */
export const DUAL_ABILITY_NUMBERS: AbilityNumbers = numbersWith(dualNumbers);

export interface DualSetup {
  options?: Partial<TableOptions>;
  abilities?: AbilitiesInPlay;
  sideboardSeconds?: number | null;
  firstMover?: Seat | null;
}

export function createDualConfig({
  options,
  abilities = DUAL_ABILITY_NUMBERS,
  sideboardSeconds = MATCH_RULES.sideboardSeconds,
  firstMover = null,
}: DualSetup = {}): DualConfig {
  return { options: { ...DEFAULT_OPTIONS, ...options }, abilities, sideboardSeconds, firstMover };
}

export const dualConfigSchema: z.ZodMiniType<DualConfig> = z.object({
  options: tableOptionsSchema,
  abilities: abilitiesInPlaySchema,
  sideboardSeconds: z.nullable(z.int().check(z.gte(1), z.lte(3600))),
  firstMover: z.nullable(z.int().check(z.gte(0), z.lte(1))),
});
