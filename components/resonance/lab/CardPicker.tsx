"use client";

import clsx from "clsx";
import { useState, type KeyboardEvent, type ReactElement } from "react";
import { SuitIcon } from "@/components/ui/SuitIcon";
import { CARDS, RANKS, type CardId } from "@/lib/engine/resonance/cards";
import { PALETTES } from "@/lib/faces/suits";

const KEY_STEPS: Record<string, number> = {
  ArrowLeft: -1,
  ArrowRight: 1,
  ArrowUp: -RANKS.length,
  ArrowDown: RANKS.length,
};

interface CardPickerProps {
  chosen: readonly CardId[];
  /** What adding a card would score. A card that is neither here nor chosen does not fit. */
  gains: ReadonlyMap<CardId, number>;
  onToggle: (card: CardId) => void;
}

/** All 52 as one tab stop; the arrow keys move within it. */
export function CardPicker({ chosen, gains, onToggle }: CardPickerProps): ReactElement {
  const [stop, setStop] = useState(0);
  const highest = Math.max(...[...gains].map(([id, gain]) => (chosen.includes(id) ? 0 : gain)));

  function move(event: KeyboardEvent<HTMLElement>): void {
    const step = KEY_STEPS[event.key];
    if (!step) return;
    event.preventDefault();
    event.currentTarget.querySelectorAll("button")[(stop + step + CARDS.length) % CARDS.length]?.focus();
  }

  return (
    <div
      role="toolbar"
      aria-label="All cards"
      onKeyDown={move}
      className="grid grid-cols-7 gap-1 sm:grid-cols-13"
    >
      {CARDS.map(({ id, index, rank, suit, name }) => {
        const pressed = chosen.includes(id);
        const gain = pressed ? undefined : gains.get(id);
        const figure = gain === undefined ? "" : `${gain < 0 ? "−" : "+"}${Math.abs(gain)}`;
        const { main, deep } = PALETTES[suit];
        return (
          <button
            key={id}
            type="button"
            aria-label={figure ? `${name}, ${figure}` : name}
            aria-pressed={pressed}
            aria-disabled={!pressed && gain === undefined}
            tabIndex={index === stop ? 0 : -1}
            onFocus={() => setStop(index)}
            onClick={() => onToggle(id)}
            style={{ background: pressed ? deep : `${deep}55`, borderColor: pressed ? main : `${main}30` }}
            className={clsx(
              "flex h-11 flex-col items-center justify-center rounded-lg border font-display leading-tight transition hover:brightness-150 aria-disabled:opacity-40 aria-pressed:ring-2 aria-pressed:ring-ink",
              rank === "A" && "col-start-1",
            )}
          >
            <span className="flex items-center gap-0.5 font-bold">
              {rank}
              <SuitIcon suit={suit} size="0.75em" decorative />
            </span>
            {figure && (
              <span
                className={clsx(
                  "rounded px-1 text-[0.7rem]",
                  gain === highest ? "bg-warn font-bold text-void" : "text-muted",
                )}
              >
                {figure}
              </span>
            )}
          </button>
        );
      })}
    </div>
  );
}
