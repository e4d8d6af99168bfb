import type { ReactNode } from "react";
import type { LogLine } from "@/components/game/GameLog";
import type { Seat } from "@/lib/engine/core/contract";
import type { AscentEvent } from "@/lib/engine/resonance/ascent/types";
import { CARDS } from "@/lib/engine/resonance/cards";
import type { DualEvent } from "@/lib/engine/resonance/dual/types";

const CARD_LABEL = /((?:10|[2-9AJQK])[♠♥♦♣])/;

/** Writes each card that a sentence names in the colour of its suit. */
export function withSuitColours(sentence: string): ReactNode {
  return sentence.split(CARD_LABEL).map((piece, index) => {
    const card = CARDS.find(({ label }) => label === piece);
    if (!card) return piece;
    return (
      <b key={index} className="font-semibold" style={{ color: `var(--color-${card.suit})` }}>
        {piece}
      </b>
    );
  });
}

export function logLines<Event extends DualEvent | AscentEvent>(
  events: readonly Event[],
  describe: (event: Event) => string | null,
  near: Seat | null,
): LogLine[] {
  return events.flatMap((event): LogLine[] => {
    const sentence = describe(event);
    if (sentence === null) return [];
    if (event.type === "turn-started") return [{ text: sentence.replace(/\.$/, ""), tone: "heading" }];
    const text = withSuitColours(sentence);
    if (!("seat" in event) || near === null) return [{ text, tone: "plain" }];
    return [{ text, tone: event.seat === near ? "mine" : "theirs" }];
  });
}
