import type { NavLink } from "./NavLinks";

export const MAIN_LINKS: NavLink[] = [
  { href: "/play", label: "Resonance" },
  { href: "/combat", label: "Combat" },
  { href: "/flight", label: "Flight" },
  { href: "/online", label: "Online" },
  { href: "/decks", label: "Decks" },
  { href: "/cards", label: "Cards" },
  { href: "/replays", label: "Replays" },
  { href: "/rules", label: "Learn" },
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
