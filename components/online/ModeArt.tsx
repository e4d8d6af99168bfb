import clsx from "clsx";
import type { ReactElement } from "react";
import { factionStyle } from "@/components/resonance/Emblem";
import { CardBanner } from "@/components/resonance/setup/CardBanner";
import { HERO_PICTURE } from "@/components/space/pictures";
import type { Mode } from "@/lib/protocol/online/table";

const FANS = {
  constructed: { faction: "spades", cards: ["JS", "QS", "KS"] },
  shared: { faction: "diamonds", cards: ["JC", "QH", "KD"] },
  dual: { faction: "hearts", cards: ["back", "back", "AH"] },
} as const;

/** `className` sets the height. */
export function ModeArt({ mode, className }: { mode: Mode; className: string }): ReactElement {
  if (mode === "combat")
    return <img src={HERO_PICTURE} alt="" className={clsx("w-full object-cover", className)} />;
  const { faction, cards } = FANS[mode];
  return (
    <div style={factionStyle(faction)} className={clsx("flex items-end", className)}>
      <CardBanner cards={cards} className="h-full max-h-26 w-full" />
    </div>
  );
}
