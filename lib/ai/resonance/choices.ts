import type { CardId } from "@/lib/engine/resonance/cards";
import type { ResonancePrompt, ResonanceView } from "@/lib/engine/resonance/types";
import { LEARNED } from "./learned";
import { bestChoices } from "./player";

/** @deprecated Use `resonanceStrategy.candidates`. */
export function planChoice(view: ResonanceView, prompt: ResonancePrompt, limit: number): CardId[][] {
  return bestChoices(LEARNED, view, prompt, limit);
}
