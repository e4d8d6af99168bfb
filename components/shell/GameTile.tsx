import { GraduationCap, Play, SlidersHorizontal } from "lucide-react";
import type { ReactElement, ReactNode } from "react";
import { LinkButton } from "@/components/ui/Button";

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
