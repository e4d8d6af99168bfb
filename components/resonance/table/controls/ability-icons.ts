import {
  BatteryCharging,
  Castle,
  Droplets,
  Eye,
  Flame,
  History,
  Lock,
  Shield,
  Sparkles,
  Sprout,
  Sun,
  Waves,
  type LucideIcon,
} from "lucide-react";
import { recordOf } from "@/lib/engine/core/list";
import { ABILITY_IDS, abilityOf } from "@/lib/engine/resonance/abilities";
import type { AbilityIcon } from "@/lib/engine/resonance/abilities/ability";

const ICONS: Record<AbilityIcon, LucideIcon> = {
  battery: BatteryCharging,
  castle: Castle,
  droplets: Droplets,
  eye: Eye,
  flame: Flame,
  history: History,
  padlock: Lock,
  shield: Shield,
  sparkles: Sparkles,
  sprout: Sprout,
  sun: Sun,
  waves: Waves,
};

export const ABILITY_ICONS = recordOf(ABILITY_IDS, (id) => ICONS[abilityOf(id).icon]);
