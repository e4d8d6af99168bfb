import type { ShipId } from "@/lib/engine/combat/ships";

// The names of effects and models, for code that must not load three.js.

export const WEAPON_IDS = [
  "bolt",
  "tracer",
  "flak",
  "missile",
  "shell",
  "drill",
  "torpedo",
  "nova",
  "ram",
  "spores",
  "rail",
  "pulse",
  "beam",
  "ion",
  "wave",
  "void",
  "maw",
  "tendrils",
  "lance",
] as const;
export type WeaponId = (typeof WEAPON_IDS)[number];

export const AURA_IDS = [
  "sphere",
  "aegis",
  "guard",
  "mend",
  "plates",
  "recharge",
  "roll",
  "cloak",
  "boost",
  "surge",
  "lock",
  "sweep",
  "shatter",
  "ignite",
] as const;
export type AuraId = (typeof AURA_IDS)[number];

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
