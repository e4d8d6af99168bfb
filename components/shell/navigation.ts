import {
  BookOpen,
  Box,
  CalendarDays,
  Globe,
  Layers,
  Medal,
  Spade,
  Swords,
  type LucideIcon,
} from "lucide-react";

export interface Place {
  href: string;
  label: string;
}

export interface Section {
  label: string;
  /** Shown over a smaller label on a phone. */
  icon: LucideIcon;
  /** The header leads to the first. Where there are several, each page shows them as tabs. */
  pages: readonly [Place, ...Place[]];
}

/** A new mode joins a section, so that the header stays as long as it is. */
export const SECTIONS: readonly Section[] = [
  {
    label: "Resonance",
    icon: Box,
    pages: [
      { href: "/play?setup", label: "Table" },
      { href: "/ascent?setup", label: "Ascent" },
    ],
  },
  {
    label: "Combat",
    icon: Swords,
    pages: [
      { href: "/combat?setup", label: "Duel" },
      { href: "/expedition?setup", label: "Expedition" },
      { href: "/flight", label: "Free Flight" },
    ],
  },
  { label: "Daily", icon: CalendarDays, pages: [{ href: "/daily", label: "Daily runs" }] },
  { label: "Online", icon: Globe, pages: [{ href: "/online", label: "Lobby" }] },
  { label: "Decks", icon: Layers, pages: [{ href: "/decks", label: "Deck Builder" }] },
  {
    label: "Cards",
    icon: Spade,
    pages: [
      { href: "/cards", label: "The 52" },
      { href: "/cards/lab", label: "Formation lab" },
      { href: "/cards/combat", label: "Combat collection" },
    ],
  },
  {
    label: "Profile",
    icon: Medal,
    pages: [
      { href: "/profile", label: "Your progress" },
      { href: "/replays", label: "Replays" },
    ],
  },
  {
    label: "Learn",
    icon: BookOpen,
    pages: [
      { href: "/rules", label: "Rules" },
      { href: "/factions", label: "Factions" },
      { href: "/tutorial", label: "Tutorials" },
    ],
  },
];

/** The page whose address is the longest match for a path, and its section. */
export function locate(path: string): { section: Section; page: Place } | undefined {
  return SECTIONS.flatMap((section) => section.pages.map((page) => ({ section, page })))
    .filter(({ page }) => `${path}/`.startsWith(`${page.href.split("?")[0]}/`))
    .sort((a, b) => b.page.href.length - a.page.href.length)[0];
}
