import clsx from "clsx";
import type { ReactElement } from "react";
import { CardFan } from "@/components/resonance/setup/CardFan";
import { factionStyle } from "@/components/resonance/table/faction-style";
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
    <div style={factionStyle(faction)}>
      <CardFan cards={cards} className={className} />
    </div>
  );
}
