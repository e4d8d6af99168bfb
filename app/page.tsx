import { BookOpen, Gem, Globe, History, Layers, type LucideIcon, Rocket } from "lucide-react";
import Link from "next/link";
import type { ReactElement } from "react";
import { ExpeditionTile, GameTile, HeroFan } from "@/components/home/GameTile";
import { PageShell } from "@/components/shell/PageShell";

const SHORTCUTS: { href: string; icon: LucideIcon; title: string; text: string }[] = [
  { href: "/flight", icon: Rocket, title: "Free Flight", text: "Fly, fight and grow" },
  { href: "/online", icon: Globe, title: "Online", text: "Ranked, or with friends" },
  { href: "/decks", icon: Layers, title: "Deck Builder", text: "Build, test and share" },
  { href: "/cards/combat", icon: Gem, title: "Collection", text: "Craft and fuse cards" },
  { href: "/replays", icon: History, title: "Replays", text: "See why you won or lost" },
  { href: "/rules", icon: BookOpen, title: "Rules", text: "With worked examples" },
];

export default function HomePage(): ReactElement {
  return (
    <PageShell>
      <h1 className="sr-only">Tesseract Arena</h1>
      <div className="grid gap-5 md:grid-cols-2">
        <GameTile
          name="Quantum Resonance"
          kind="Formations · 2–4 players"
          href="/play"
          tutorialHref="/tutorial"
          art={<HeroFan />}
        >
          52 cards hang in a four-dimensional cube. Link them, bring their phases into line, and race to 1,000
          points.
        </GameTile>
        <GameTile
          name="Card Combat"
          kind="Ship duels · 1 against 1"
          href="/combat"
          tutorialHref="/tutorial/combat"
          art={
            <img
              src="/images/hero-combat.webp"
              alt=""
              className="size-full object-cover transition duration-700 group-hover:scale-105"
            />
          }
        >
          Twenty cards and one ship. Spend your energy, break their shield, and watch every shot land.
        </GameTile>
      </div>
      <ul className="mt-5 grid grid-cols-2 gap-3 md:grid-cols-3 lg:grid-cols-4">
        <li className="col-span-full lg:col-span-1 lg:row-span-2">
          <ExpeditionTile />
        </li>
        {SHORTCUTS.map(({ href, icon: Icon, title, text }) => (
          <li key={href}>
            <Link
              href={href}
              prefetch={false}
              className="panel flex h-full items-center gap-3 p-3 transition hover:border-accent/60"
            >
              <Icon aria-hidden className="size-6 shrink-0 text-accent" />
              <span>
                <span className="block font-display font-semibold">{title}</span>
                <span className="block text-sm text-muted">{text}</span>
              </span>
            </Link>
          </li>
        ))}
      </ul>
    </PageShell>
  );
}
