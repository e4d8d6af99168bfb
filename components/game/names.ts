import type { RulesId } from "@/lib/engine/core/contract";

export const RULES_NAMES: Record<RulesId, string> = {
  resonance: "Quantum Resonance",
  dual: "Dual Tesseract",
  combat: "Card Combat",
};
