import { BookOpen, Box, Globe, History, Layers, Rocket, Spade, Swords, type LucideIcon } from "lucide-react";

export interface NavLink {
  href: string;
  label: string;
  /** Shown over a smaller label on a phone. */
  icon?: LucideIcon;
}

export const MAIN_LINKS: NavLink[] = [
  { href: "/play?setup", label: "Resonance", icon: Box },
  { href: "/combat?setup", label: "Combat", icon: Swords },
  { href: "/flight", label: "Flight", icon: Rocket },
  { href: "/online", label: "Online", icon: Globe },
  { href: "/decks", label: "Decks", icon: Layers },
  { href: "/cards", label: "Cards", icon: Spade },
  { href: "/replays", label: "Replays", icon: History },
  { href: "/rules", label: "Learn", icon: BookOpen },
];

export const SECTION_TABS = {
  cards: [
    { href: "/cards", label: "The 52" },
    { href: "/cards/lab", label: "Formation lab" },
    { href: "/cards/combat", label: "Combat collection" },
  ],
  learn: [
    { href: "/rules", label: "Rules" },
    { href: "/factions", label: "Factions" },
    { href: "/tutorial", label: "Tutorials" },
  ],
} satisfies Record<string, NavLink[]>;
