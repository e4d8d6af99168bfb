import clsx from "clsx";
import { ArrowRight } from "lucide-react";
import Link from "next/link";
import type { ReactElement, ReactNode } from "react";
import { CardBanner } from "@/components/resonance/setup/CardBanner";
import { ABILITY_NAMES } from "@/lib/engine/resonance/abilities";
import { FACTIONS } from "@/lib/engine/resonance/factions";
import { factionStyle } from "../Emblem";
import { deckOf, LESSONS } from "./lessons";

interface LessonTileProps {
  href: string;
  eyebrow: string;
  title: string;
  art: ReactNode;
  className?: string;
  children: ReactNode;
}

/** A way into one tutorial, in the colour of `--faction` where that is set. */
export function LessonTile({
  href,
  eyebrow,
  title,
  art,
  className,
  children,
}: LessonTileProps): ReactElement {
  return (
    <Link
      href={href}
      prefetch={false}
      className={clsx(
        "panel group flex h-full flex-col overflow-hidden transition [--tint:var(--faction,var(--color-accent))] hover:border-(--tint) hover:shadow-[0_0_26px_-8px_var(--tint)]",
        className,
      )}
    >
      {art}
      <div className="flex-1 p-4 pt-3">
        <p className="eyebrow">{eyebrow}</p>
        <h3 className="flex items-center justify-between font-display text-lg font-semibold text-(--tint)">
          {title}
          <ArrowRight aria-hidden className="size-5 transition group-hover:translate-x-1" />
        </h3>
        <p className="mt-1 text-sm text-muted">{children}</p>
      </div>
    </Link>
  );
}

export function LessonList(): ReactElement {
  return (
    <ul className="grid gap-3 sm:grid-cols-2 lg:grid-cols-4">
      {Object.values(LESSONS).map(({ faction, run, ability, payoff }) => (
        <li key={faction} style={factionStyle(faction)}>
          <LessonTile
            href={`/tutorial/${faction}`}
            eyebrow={FACTIONS[faction].name}
            title={deckOf(faction).name}
            art={<CardBanner cards={run} className="h-28 border-b border-white/8" />}
          >
            Links, resonance and {ABILITY_NAMES[ability]}, then holding back for {payoff}.
          </LessonTile>
        </li>
      ))}
    </ul>
  );
}
