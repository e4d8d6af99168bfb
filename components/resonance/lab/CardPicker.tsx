"use client";

import clsx from "clsx";
import type { ReactElement } from "react";
import { useArrowGrid } from "@/components/ui/keys";
import { SuitIcon } from "@/components/ui/SuitIcon";
import { signed } from "@/lib/engine/core/words";
import { CARDS, type CardId } from "@/lib/engine/resonance/cards";
import { PALETTES } from "@/lib/faces/suits";

interface CardPickerProps {
  chosen: readonly CardId[];
  /** What adding a card would score. A card that is neither here nor chosen does not fit. */
  gains: ReadonlyMap<CardId, number>;
  onToggle: (card: CardId) => void;
}

/** All 52 as one tab stop; the arrow keys move within it. */
export function CardPicker({ chosen, gains, onToggle }: CardPickerProps): ReactElement {
  const { onKeyDown, button } = useArrowGrid(CARDS.length);
  const highest = Math.max(...[...gains].map(([id, gain]) => (chosen.includes(id) ? 0 : gain)));

  return (
    <div
      role="toolbar"
      aria-label="All cards"
      onKeyDown={onKeyDown}
      className="grid grid-cols-7 gap-1 sm:grid-cols-13"
    >
      {CARDS.map(({ id, index, rank, suit, name }) => {
        const pressed = chosen.includes(id);
        const gain = pressed ? undefined : gains.get(id);
        const figure = gain === undefined ? "" : signed(gain);
        const { main, deep } = PALETTES[suit];
        return (
          <button
            key={id}
            type="button"
            aria-label={figure ? `${name}, ${figure}` : name}
            aria-pressed={pressed}
            aria-disabled={!pressed && gain === undefined}
            {...button(index)}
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
