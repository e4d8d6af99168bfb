import clsx from "clsx";
import type { ReactElement } from "react";
import { SUIT_INFO, type Suit } from "@/lib/engine/resonance/cards";
import { PALETTES, SUIT_PATHS } from "@/lib/faces/suits";

interface SuitIconProps {
  suit: Suit;
  /** Any CSS length; as tall as the surrounding text by default. */
  size?: number | string;
  /** Hides it from screen readers, for when the suit is named beside it. */
  decorative?: boolean;
  className?: string;
}

export function SuitIcon({ suit, size = "1em", decorative = false, className }: SuitIconProps): ReactElement {
  return (
    <svg
      viewBox="-52 -52 104 104"
      width={size}
      height={size}
      className={clsx("inline-block shrink-0 align-[-0.125em]", className)}
      {...(decorative ? { "aria-hidden": true } : { role: "img", "aria-label": SUIT_INFO[suit].name })}
    >
      <path d={SUIT_PATHS[suit]} fill={PALETTES[suit].main} />
    </svg>
  );
}
