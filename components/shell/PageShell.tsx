import clsx from "clsx";
import { BookOpen, Box, Globe, History, Layers, Rocket, Spade, Swords, type LucideIcon } from "lucide-react";
import Link from "next/link";
import type { ReactElement, ReactNode } from "react";
import { Logo } from "./Logo";
import { NavLinks } from "./NavLinks";
import { BackupAdvice } from "./Notices";
import { SettingsButton } from "./SettingsButton";

interface NavLink {
  href: string;
  label: string;
  /** Shown over a smaller label on a phone. */
  icon?: LucideIcon;
}

const MAIN_LINKS: NavLink[] = [
  { href: "/play?setup", label: "Resonance", icon: Box },
  { href: "/combat?setup", label: "Combat", icon: Swords },
  { href: "/flight", label: "Flight", icon: Rocket },
  { href: "/online", label: "Online", icon: Globe },
  { href: "/decks", label: "Decks", icon: Layers },
  { href: "/cards", label: "Cards", icon: Spade },
  { href: "/replays", label: "Replays", icon: History },
  { href: "/rules", label: "Learn", icon: BookOpen },
];

const SECTION_TABS = {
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

interface PageShellProps {
  /** Left out by a page that sets its own heading. */
  title?: string;
  lead?: ReactNode;
  /** Shown beside the title. */
  actions?: ReactNode;
  section?: keyof typeof SECTION_TABS;
  wide?: boolean;
  children: ReactNode;
}

function drawLink({ href, label, icon: Icon }: NavLink): { href: string; content: ReactNode } {
  const content = Icon ? (
    <span className="flex flex-col items-center gap-0.5 max-sm:pb-1 max-sm:text-[0.66rem]">
      <Icon aria-hidden className="size-5 sm:hidden" />
      {label}
    </span>
  ) : (
    label
  );
  return { href, content };
}

/** The frame of every page but a game in progress. */
export function PageShell({ title, lead, actions, section, wide, children }: PageShellProps): ReactElement {
  return (
    <div className="starfield flex min-h-dvh flex-col">
      <a href="#content" className="panel sr-only z-50 focus:not-sr-only focus:absolute focus:p-3">
        Skip to content
      </a>
      <header className="border-b border-white/8 bg-void/60">
        <div className="mx-auto flex max-w-[100rem] flex-wrap items-center gap-x-6 px-3 sm:px-6">
          <Link
            prefetch={false}
            href="/"
            className="flex min-h-12 items-center gap-2.5 font-display text-lg font-bold tracking-wide md:min-h-14"
          >
            <Logo className="size-7" />
            Tesseract Arena
          </Link>
          <NavLinks
            label="Main"
            links={MAIN_LINKS.map(drawLink)}
            className="order-last w-full justify-between self-stretch lg:order-none lg:w-auto"
          />
          <SettingsButton className="ml-auto" />
        </div>
      </header>
      <main
        id="content"
        className={clsx("mx-auto w-full flex-1 px-4 py-5 sm:px-6", wide ? "max-w-[100rem]" : "max-w-6xl")}
      >
        {section && (
          <NavLinks
            label="Section"
            links={SECTION_TABS[section].map(drawLink)}
            className="-mt-3 mb-5 gap-2 border-b border-line"
          />
        )}
        {title && (
          <div className="mb-5 flex flex-wrap items-end justify-between gap-x-6 gap-y-3">
            <div>
              <h1 className="font-display text-2xl font-bold sm:text-3xl">{title}</h1>
              {lead && <p className="mt-1 max-w-2xl text-muted">{lead}</p>}
            </div>
            {actions && <div className="flex flex-wrap items-center gap-2">{actions}</div>}
          </div>
        )}
        {children}
      </main>
      <BackupAdvice />
    </div>
  );
}
