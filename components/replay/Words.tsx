import type { ReactElement } from "react";
import { SUIT_INFO, SUITS } from "@/lib/engine/resonance/cards";

const CARD_LABEL = /((?:10|[2-9AJQK])[♠♥♦♣])/;

/** The coach's words, with any playing card that they name in the colour of its suit. */
export function Words({ children }: { children: string }): ReactElement {
  const pieces = children.split(CARD_LABEL).map((piece, place) => {
    const suit = place % 2 === 1 && SUITS.find((id) => piece.endsWith(SUIT_INFO[id].symbol));
    if (!suit) return piece;
    return (
      <span key={place} className="font-display font-bold" style={{ color: `var(--color-${suit})` }}>
        {piece}
      </span>
    );
  });
  return <>{pieces}</>;
}
