import clsx from "clsx";
import type { ReactElement } from "react";
import { factionStyle } from "@/components/resonance/Emblem";
import { CardBanner } from "@/components/resonance/setup/CardBanner";
import { HERO_PICTURE } from "@/components/space/pictures";
import { RANKED } from "@/lib/progression/ranks";
import type { Ladder } from "@/lib/protocol/online/pilot";
import type { GameSummary, Mode } from "@/lib/protocol/online/table";

export const MODE_NAMES: Record<Mode, string> = {
  combat: "Card Combat",
  constructed: "Constructed",
  shared: "Shared Deck",
  dual: "Dual Tesseract",
};

export const LADDER_NAMES: Record<Ladder, string> = { combat: "Card Combat", resonance: "Quantum Resonance" };

export const DAY_LIMIT = `Only ${RANKED.countedGamesPerDay} games a day between the same two pilots count for rank.`;

/** "Ranked Card Combat". */
export function kindOf({ ranked, beyondLimit, result, setup }: GameSummary): string {
  const counts = !beyondLimit && result?.ranks !== null;
  return `${ranked ? (counts ? "Ranked" : "Unranked") : "Friendly"} ${MODE_NAMES[setup.mode]}`;
}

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
