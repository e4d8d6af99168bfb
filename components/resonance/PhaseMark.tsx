import type { ReactElement } from "react";
import { cardOf, type CardId } from "@/lib/engine/resonance/cards";
import { TURN } from "@/lib/faces/svg";

/** Clockwise from the top, as on the dial. */
export function phaseDegrees(card: CardId): number {
  return Math.round((cardOf(card).phase * 360) / TURN);
}

/** Phase is a place on the colour wheel too, so cards that resonate are alike in colour. */
export function phaseColour(card: CardId): string {
  return `hsl(${phaseDegrees(card)} 95% 72%)`;
}

/** An arrow along the card's phase, on a disc of its colour. */
export function PhaseMark({ card, className }: { card: CardId; className?: string }): ReactElement {
  return (
    <svg aria-hidden data-phase={phaseDegrees(card)} viewBox="-12 -12 24 24" className={className}>
      <circle r={11} fill={phaseColour(card)} stroke="#05070f" strokeWidth={2} />
      <path
        d="M0-9.6 5.6-.8H1.9V8.4H-1.9V-.8H-5.6z"
        fill="#05070f"
        transform={`rotate(${phaseDegrees(card)})`}
      />
    </svg>
  );
}
