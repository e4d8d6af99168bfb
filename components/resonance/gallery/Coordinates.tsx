import type { ReactElement } from "react";
import { SuitIcon } from "@/components/ui/SuitIcon";
import { at } from "@/lib/engine/core/list";
import { type Card, SUIT_INFO, SUITS } from "@/lib/engine/resonance/cards";
import { PALETTES } from "@/lib/faces/suits";

export function degrees({ phase }: Card): string {
  return `${Math.round((phase * 180) / Math.PI)}°`;
}

/** "+0.50", "−1.00", "0". */
export function signed(coordinate: number): string {
  if (coordinate === 0) return "0";
  return `${coordinate > 0 ? "+" : "−"}${Math.abs(coordinate).toFixed(2)}`;
}

/** A card's four coordinates, each as a bead between its axis's poles. */
export function Coordinates({ card }: { card: Card }): ReactElement {
  return (
    <ul aria-label="Position" className="space-y-2.5">
      {SUITS.map((suit, axis) => {
        const coordinate = at(card.position, axis);
        const { axis: name, poles } = SUIT_INFO[suit];
        const own = suit === card.suit;
        return (
          <li key={suit} className={own ? undefined : "text-faint"}>
            <p className="flex items-center gap-1.5 font-display text-sm font-semibold capitalize">
              <SuitIcon suit={suit} decorative /> {name} <span className="ml-auto">{signed(coordinate)}</span>
            </p>
            <div
              aria-hidden
              className="grid grid-cols-[3.2rem_1fr_3.2rem] items-center gap-2 text-xs text-faint"
            >
              {poles[0]}
              <div className="relative h-0.5 rounded bg-line">
                <div
                  className={`absolute top-1/2 -translate-1/2 rounded-full ${own ? "size-3" : "size-1.5"}`}
                  style={{ left: `${Math.round(50 + 50 * coordinate)}%`, background: PALETTES[suit].main }}
                />
              </div>
              <span className="text-right">{poles[1]}</span>
            </div>
          </li>
        );
      })}
    </ul>
  );
}
