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
