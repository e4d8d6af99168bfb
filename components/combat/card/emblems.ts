import {
  Anchor,
  Battery,
  Biohazard,
  BrickWall,
  Cpu,
  Crosshair,
  Drone,
  Flame,
  Radar,
  ShieldHalf,
  Shield,
  Swords,
  Undo2,
  Wind,
  type LucideIcon,
} from "lucide-react";
import type { Category, Rarity } from "@/lib/engine/combat/cards";
import type { StatusId } from "@/lib/engine/combat/effects";

export interface Emblem {
  icon: LucideIcon;
  /** A CSS colour. */
  colour: string;
}

export const CATEGORY_EMBLEMS: Record<Category, Emblem> = {
  attack: { icon: Swords, colour: "#ff8f7a" },
  defense: { icon: Shield, colour: "#6fd3ff" },
  tactical: { icon: Radar, colour: "#ffd866" },
  deployment: { icon: Drone, colour: "#6fe8b4" },
  alien: { icon: Biohazard, colour: "#dc9bff" },
};

export const STATUS_EMBLEMS: Record<StatusId, Emblem> = {
  barrier: { icon: ShieldHalf, colour: "#9db8ff" },
  armour: { icon: BrickWall, colour: "#d5dceb" },
  evasion: { icon: Wind, colour: "#6fe8b4" },
  reflect: { icon: Undo2, colour: "#f5a3ff" },
  focus: { icon: Crosshair, colour: "#ffb36b" },
  nextEnergy: { icon: Battery, colour: "var(--color-energy)" },
  stable: { icon: Anchor, colour: "#dc9bff" },
  burn: { icon: Flame, colour: "#ff7a59" },
};

export const SYSTEM_EMBLEM: Emblem = { icon: Cpu, colour: "#ffe2a1" };

export function rarityColour(rarity: Rarity): string {
  return `var(--color-${rarity})`;
}
