import { GraduationCap, Play, SlidersHorizontal } from "lucide-react";
import Link from "next/link";
import type { ReactElement, ReactNode } from "react";
import { expeditionAddress } from "@/components/game/links";
import { CardFace } from "@/components/resonance/CardFace";
import { sitePicture } from "@/components/space/pictures";
import { LinkButton } from "@/components/ui/Button";
import type { CardId } from "@/lib/engine/resonance/cards";

interface GameTileProps {
  name: string;
  kind: string;
  href: string;
  tutorialHref: string;
  art: ReactNode;
  children: ReactNode;
}

/** One game on the home page. */
export function GameTile({ name, kind, href, tutorialHref, art, children }: GameTileProps): ReactElement {
  return (
    <section aria-label={name} className="panel group flex animate-rise flex-col overflow-hidden bg-deep">
      <div aria-hidden className="relative h-48 overflow-hidden sm:h-[clamp(12rem,100dvh_-_31.5rem,26rem)]">
        {art}
        <div className="pointer-events-none absolute inset-x-0 bottom-0 h-1/4 bg-linear-to-t from-[#0e152a] to-transparent" />
      </div>
      <div className="flex flex-1 flex-col gap-1 bg-[#0e152a] px-5 pt-1 pb-5">
        <p className="eyebrow">{kind}</p>
        <h2 className="font-display text-2xl font-bold sm:text-3xl">{name}</h2>
        <p className="mb-3 flex-1 text-muted">{children}</p>
        <div className="flex flex-wrap items-center gap-2">
          <LinkButton
            tone="primary"
            size="lg"
            icon={Play}
            href={`${href}?quick`}
            aria-label={`Play ${name}`}
            className="max-sm:w-full"
          >
            Play
          </LinkButton>
          <LinkButton tone="ghost" icon={SlidersHorizontal} href={`${href}?setup`}>
            Set up a game
          </LinkButton>
          <LinkButton tone="ghost" icon={GraduationCap} href={tutorialHref}>
            Tutorial
          </LinkButton>
        </div>
      </div>
    </section>
  );
}

export function ExpeditionTile(): ReactElement {
  return (
    <Link
      href={expeditionAddress()}
      prefetch={false}
      className="panel group relative flex h-full min-h-24 flex-col justify-center overflow-hidden border-epic/40 p-4 pr-28 transition hover:border-accent/60"
    >
      <img
        src={sitePicture("gate")}
        alt=""
        className="absolute top-1/2 -right-10 w-48 -translate-y-1/2 transition duration-700 group-hover:scale-110"
      />
      <span className="relative font-display text-xl font-bold">Expedition</span>
      <span className="relative text-sm text-muted">
        Cross the sector on one hull, and build a deck as you go
      </span>
    </Link>
  );
}

const FAN: CardId[] = ["JC", "QH", "KS", "7D", "AS"];
const DEGREES_APART = 13;

/** The picture of Quantum Resonance on the home page. */
export function HeroFan(): ReactElement {
  return (
    <div className="starfield absolute inset-0">
      <div className="absolute inset-0 bg-[radial-gradient(60%_75%_at_30%_70%,#38d6f540,transparent),radial-gradient(55%_70%_at_72%_55%,#a45cff45,transparent)]" />
      {FAN.map((card, index) => (
        <div
          key={card}
          className="absolute top-[9%] left-1/2 aspect-5/7 h-[76%] origin-[50%_210%] -translate-x-1/2 drop-shadow-[0_8px_14px_#000c]"
          style={{ rotate: `${(index - (FAN.length - 1) / 2) * DEGREES_APART}deg` }}
        >
          <CardFace card={card} decorative tilt />
        </div>
      ))}
    </div>
  );
}
