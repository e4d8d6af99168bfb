import clsx from "clsx";
import type { ReactElement } from "react";
import type { CardId } from "@/lib/engine/resonance/cards";
import { CardFace } from "../CardFace";

interface CardFanProps {
  cards: readonly CardId[];
  /** Sets `--card`, the width of one card. */
  className?: string;
}

/** A few cards spread as in a hand, as an illustration. */
export function CardFan({ cards, className }: CardFanProps): ReactElement {
  return (
    <span
      className={clsx("flex justify-center px-[calc(var(--card)*0.2)] pb-[calc(var(--card)*0.1)]", className)}
    >
      {cards.map((card, index) => (
        <span
          key={index}
          className="w-(--card) shrink-0 origin-bottom rounded-lg shadow-[-3px_2px_10px_#000a] not-first:-ml-[calc(var(--card)*0.62)]"
          style={{ rotate: `${(index - (cards.length - 1) / 2) * 5}deg` }}
        >
          <CardFace card={card} fromFile />
        </span>
      ))}
    </span>
  );
}
