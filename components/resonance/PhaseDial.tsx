import clsx from "clsx";
import type { ReactElement } from "react";
import { at, maxBy, range } from "@/lib/engine/core/list";
import { CARDS, cardOf, type Card, type CardId } from "@/lib/engine/resonance/cards";
import { twoPlaces } from "@/lib/engine/resonance/explain";
import { coherenceOf, RESONANCE_TIERS, resonanceTier } from "@/lib/engine/resonance/scoring";
import { PALETTES, SUIT_PATHS } from "@/lib/faces/suits";
import { polar, polyline, trim, TURN } from "@/lib/faces/svg";
import { phaseColour } from "./PhaseMark";

/** The length of a coherence of 1. */
const RADIUS = 50;
const TAG_RADIUS = 64;
const TAG_GAP = 0.37;
const IDLE = "#8f9cd8";
const RESONANT = "#c9a8ff";
const TICKS = range(CARDS.length)
  .map((tick) =>
    polyline([RADIUS, RADIUS + 2.5].map((radius) => polar(radius, (tick * TURN) / CARDS.length))),
  )
  .join("");

interface PhaseDialProps {
  cards: readonly CardId[];
  className?: string;
}

/** Each card is a spoke at its phase. The arrow is their average: every ring it reaches pays more. */
export function PhaseDial({ cards, className }: PhaseDialProps): ReactElement {
  const spokes = cards.map(cardOf).sort((first, second) => first.phase - second.phase);
  const tagAngles = spreadAngles(
    spokes.map((card) => card.phase),
    TAG_GAP,
  );
  const { coherence, angle } = coherenceOf(cards);
  const measured = cards.length > 1;
  const tier = measured ? resonanceTier(coherence) : null;
  // The figures keep to the half that the arrow is not in.
  const side = cards.length > 0 && Math.cos(angle) < 0 ? -1 : 1;
  const summary = measured
    ? `coherence ${twoPlaces(coherence)}, ${tier ? `${tier.name}, ${tier.points} points` : "out of phase"}`
    : "resonance takes two or more cards";

  return (
    <svg
      viewBox="-76 -76 152 152"
      role="img"
      aria-label={`Phase dial: ${summary}`}
      className={clsx("block aspect-square font-display select-none", className)}
      fill="none"
      strokeLinecap="round"
      strokeLinejoin="round"
      textAnchor="middle"
    >
      <circle r={RADIUS} fill="#0b1030" stroke={IDLE} strokeOpacity={0.7} />
      <path d={TICKS} stroke={IDLE} strokeWidth={0.6} strokeOpacity={0.6} />
      {RESONANCE_TIERS.map((ring) => {
        const reached = tier !== null && tier.coherence >= ring.coherence;
        return (
          <circle
            key={ring.name}
            r={RADIUS * ring.coherence}
            fill="#7a5cf0"
            fillOpacity={reached ? 0.17 : 0.04}
            stroke={reached ? RESONANT : IDLE}
            strokeWidth={reached ? 1.2 : 0.6}
            strokeDasharray={reached ? undefined : "1 2.4"}
          />
        );
      })}
      {spokes.map((card, index) => (
        <Spoke key={index} card={card} tagAngle={at(tagAngles, index)} />
      ))}
      <g stroke="#0b1030" strokeWidth={2.4} paintOrder="stroke" dominantBaseline="central" fontWeight={600}>
        {RESONANCE_TIERS.map((ring) => (
          <text
            key={ring.name}
            y={side * RADIUS * ring.coherence}
            fontSize={7.5}
            fill={ring === tier ? "#fff" : "#aab4e6"}
            dominantBaseline="central"
          >
            {ring.coherence}
          </text>
        ))}
        {measured && (
          <text y={side * 12} fontSize={14} fill="#fff" dominantBaseline="central">
            {twoPlaces(coherence)}
          </text>
        )}
      </g>
      {measured && <Arrow length={RADIUS * coherence} angle={angle} />}
      <circle r={2} fill="#fff" />
    </svg>
  );
}

function Spoke({ card, tagAngle }: { card: Card; tagAngle: number }): ReactElement {
  const { main, ink } = PALETTES[card.suit];
  const tip = polar(RADIUS, card.phase);
  const [x, y] = polar(TAG_RADIUS, tagAngle);
  return (
    <g stroke={main}>
      <path d={polyline([[0, 0], tip, [x, y]])} strokeOpacity={0.75} />
      <circle cx={tip[0]} cy={tip[1]} r={3.4} fill={phaseColour(card.id)} stroke="none" />
      <g transform={`translate(${x} ${y})`}>
        <circle r={10.6} fill={ink} />
        <text y={1} fontSize={10.5} fontWeight={700} fill="#fff" stroke="none">
          {card.rank}
        </text>
        <path d={SUIT_PATHS[card.suit]} transform="translate(0 5.6) scale(0.068)" fill={main} stroke="none" />
      </g>
    </g>
  );
}

function Arrow({ length, angle }: { length: number; angle: number }): ReactElement | null {
  const tip = trim(-length);
  const head = Math.min(7, -tip);
  if (head < 1) return null;
  const shaft = `M0 0V${trim(tip + head)}`;
  return (
    <g transform={`rotate(${trim((angle * 360) / TURN)})`}>
      <path d={shaft} stroke={RESONANT} strokeWidth={7} strokeOpacity={0.3} />
      <path d={shaft} stroke="#fff" strokeWidth={2.2} />
      <path d={`M0 ${tip}l${head * 0.6} ${head}h${-head * 1.2}z`} fill="#fff" />
    </g>
  );
}

/** Moves ascending angles as little as it can until neighbours are `gap` apart, or evenly spaced if that is less. */
export function spreadAngles(angles: readonly number[], gap: number): number[] {
  const count = angles.length;
  if (count < 2) return [...angles];
  const step = Math.min(gap, TURN / count);
  const unrolled = (index: number): number => at(angles, index % count) + Math.floor(index / count) * TURN;
  // Cut the circle at its widest opening, then treat it as a line.
  const start = maxBy(range(count), (index) => unrolled(index + 1) - unrolled(index)) + 1;

  const crowds: { size: number; middle: number }[] = [];
  for (const offset of range(count)) {
    let crowd = { size: 1, middle: unrolled(start + offset) };
    for (let last = crowds.at(-1); last; last = crowds.at(-1)) {
      const size = last.size + crowd.size;
      if (crowd.middle - last.middle >= (size * step) / 2) break;
      crowd = { size, middle: (last.middle * last.size + crowd.middle * crowd.size) / size };
      crowds.pop();
    }
    crowds.push(crowd);
  }
  const spread = crowds.flatMap(({ size, middle }) =>
    range(size).map((place) => middle + (place - (size - 1) / 2) * step),
  );
  return range(count).map((index) => at(spread, (index - start + count) % count) % TURN);
}
