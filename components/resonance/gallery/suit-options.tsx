import { SUIT_INFO, SUITS } from "@/lib/engine/resonance/cards";
import { SuitIcon } from "../SuitIcon";

/** The four suits as options of a `Choice`. */
export const SUIT_OPTIONS = SUITS.map((suit) => ({
  value: suit,
  label: (
    <>
      <SuitIcon suit={suit} decorative />
      <span className="sr-only">{SUIT_INFO[suit].name}</span>
    </>
  ),
}));
