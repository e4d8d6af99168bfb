import type { ShipId } from "@/lib/engine/combat/ships";

export const ESCORT_IDS = [
  "fighter-drone",
  "repair-drone",
  "carrier",
  "sentry",
  "collector",
  "citadel",
] as const;
export type EscortId = (typeof ESCORT_IDS)[number];

export type OrdnanceId = "missile" | "torpedo" | "shell" | "breaker";
export type ModelId = ShipId | EscortId | OrdnanceId;
