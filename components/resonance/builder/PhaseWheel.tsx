import type { ReactElement } from "react";
import { range } from "@/lib/engine/core/list";
import { cardOf, CARDS, type CardId } from "@/lib/engine/resonance/cards";
import { coherenceOf } from "@/lib/engine/resonance/scoring";
import { SUIT_PATHS } from "@/lib/faces/suits";

const RADIUS = 64;
const MARK_SPACING = 11;
const MARKS_PER_SPOKE = 3;

function pointAt(angle: number, radius: number): { x: number; y: number } {
  return { x: Math.cos(angle) * radius, y: -Math.sin(angle) * radius };
}

/** Where a deck's phases lie. Each of the 52 cards has a spoke of its own, with a mark for each copy. */
export function PhaseWheel({ cards }: { cards: readonly CardId[] }): ReactElement {
  const { coherence, angle } = coherenceOf(cards);
  const mean = pointAt(angle, coherence * RADIUS);
  const marks = [...new Set(cards)].map(cardOf).flatMap((card) => {
    const copies = Math.min(MARKS_PER_SPOKE, cards.filter((id) => id === card.id).length);
    return range(copies).map((copy) => ({
      key: `${card.id}${copy}`,
      suit: card.suit,
      ...pointAt(card.phase, RADIUS + 8 + copy * MARK_SPACING),
    }));
  });
  return (
    <div className="flex items-center gap-3">
      <svg viewBox="-100 -100 200 200" aria-hidden className="w-48 max-w-[58%] shrink-0">
        <circle r={RADIUS} className="fill-deep stroke-line" />
        {CARDS.map(({ id, phase }) => {
          const { x, y } = pointAt(phase, RADIUS - 4);
          return <circle key={id} cx={x} cy={y} r={0.8} className="fill-faint" />;
        })}
        {marks.map(({ key, suit, x, y }) => (
          <path
            key={key}
            d={SUIT_PATHS[suit]}
            transform={`translate(${x} ${y}) scale(0.09)`}
            fill={`var(--color-${suit})`}
          />
        ))}
        <line x2={mean.x} y2={mean.y} strokeWidth={2} className="stroke-ink" />
        <circle cx={mean.x} cy={mean.y} r={3.5} className="fill-ink" />
      </svg>
      <p className="text-xs text-muted">
        <strong className="block font-display text-xl text-ink">{coherence.toFixed(2)}</strong>
        The coherence of the whole deck. The more its cards crowd one side of the wheel, the more often a hand
        resonates.
      </p>
    </div>
  );
}
