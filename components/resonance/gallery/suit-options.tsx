import { SuitIcon } from "@/components/ui/SuitIcon";
import { SUIT_INFO, SUITS } from "@/lib/engine/resonance/cards";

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
