import clsx from "clsx";
import type { ReactElement } from "react";
import { CardFace } from "@/components/resonance/CardFace";
import type { CardId } from "@/lib/engine/resonance/cards";

/** The tops of a few fanned cards, across the head of a panel. `className` sets the height. */
export function CardBanner({
  cards,
  className,
}: {
  cards: readonly (CardId | "back")[];
  className: string;
}): ReactElement {
  return (
    <div
      aria-hidden
      className={clsx(
        "relative overflow-hidden bg-radial-[at_50%_100%] from-(--faction)/30 to-transparent to-70%",
        className,
      )}
    >
      {cards.map((card, index) => (
        <span
          key={`${index}-${card}`}
          className="absolute top-[12%] left-1/2 aspect-5/7 h-[125%] origin-[50%_230%] -translate-x-1/2 animate-fade-in"
          style={{ rotate: `${(index - (cards.length - 1) / 2) * 9}deg` }}
        >
          <CardFace card={card} decorative className="shadow-[-3px_0_8px_#000a]" />
        </span>
      ))}
    </div>
  );
}
