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
import type { AbilityId } from "@/lib/engine/resonance/abilities";

export const ABILITY_ICONS: Record<AbilityId, LucideIcon> = {
  foresight: Eye,
  rewind: History,
  "time-lock": Lock,
  inspire: Sparkles,
  drain: Droplets,
  "emotional-surge": Waves,
  flare: Flame,
  overcharge: BatteryCharging,
  supernova: Sun,
  fortify: Castle,
  growth: Sprout,
  unshakeable: Shield,
};
