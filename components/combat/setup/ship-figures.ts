import { Heart, Layers, Shield, Zap, type LucideIcon } from "lucide-react";

/** A ship's four figures, each with its name, its icon and the class of its colour. */
export function shipFigures({
  hull,
  shield,
  energy,
  hand,
}: Record<"hull" | "shield" | "energy" | "hand", number | string>): {
  label: string;
  value: number | string;
  icon: LucideIcon;
  colour: string;
}[] {
  return [
    { label: "Hull", value: hull, icon: Heart, colour: "text-hull" },
    { label: "Shield", value: shield, icon: Shield, colour: "text-shield" },
    { label: "Energy", value: energy, icon: Zap, colour: "text-energy" },
    { label: "Hand", value: hand, icon: Layers, colour: "text-muted" },
  ];
}
