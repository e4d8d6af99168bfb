import type { Ladder } from "@/lib/protocol/online/pilot";
import type { GameSummary, Mode } from "@/lib/protocol/online/table";

export const MODE_NAMES: Record<Mode, string> = {
  combat: "Card Combat",
  constructed: "Constructed",
  shared: "Shared Deck",
  dual: "Dual Tesseract",
};

export const LADDER_NAMES: Record<Ladder, string> = { combat: "Card Combat", resonance: "Quantum Resonance" };

/** "Ranked Card Combat". */
export function kindOf({ ranked, setup }: GameSummary): string {
  return `${ranked ? "Ranked" : "Friendly"} ${MODE_NAMES[setup.mode]}`;
}
