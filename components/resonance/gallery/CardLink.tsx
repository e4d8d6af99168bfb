import Link from "next/link";
import type { ReactElement, ReactNode } from "react";
import { SuitIcon } from "@/components/ui/SuitIcon";
import { cardOf, type CardId } from "@/lib/engine/resonance/cards";
import { CardFace } from "../CardFace";

interface CardLinkProps {
  card: CardId;
  /** A caption. */
  children?: ReactNode;
}

/** A face that opens its card's page. */
export function CardLink({ card, eager, children }: CardLinkProps & { eager?: boolean }): ReactElement {
  return (
    <Link
      href={`/cards/${card}`}
      prefetch={false}
      className="group block rounded-lg text-center text-xs text-muted"
    >
      <CardFace
        card={card}
        fromFile
        eager={eager}
        className="transition-transform group-hover:-translate-y-1"
      />
      {children && <span className="mt-1.5 block">{children}</span>}
    </Link>
  );
}

/** A card as rank and suit, where a face would be too big. */
export function CardChip({ card, children }: CardLinkProps): ReactElement {
  const { rank, suit, name } = cardOf(card);
  return (
    <Link
      href={`/cards/${card}`}
      prefetch={false}
      className="flex min-h-8 items-center gap-1 rounded-lg border border-line bg-deep px-2 text-sm transition hover:border-faint"
    >
      <span className="sr-only">{name}</span>
      <span aria-hidden className="font-display font-bold">
        {rank}
      </span>
      <SuitIcon suit={suit} size="0.85em" decorative />
      {children && <span className="ml-1 text-xs text-muted">{children}</span>}
    </Link>
  );
}
