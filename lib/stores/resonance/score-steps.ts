import { capitalised } from "@/lib/engine/core/words";
import { ABILITY_NAMES } from "@/lib/engine/resonance/abilities";
import { SCORE_PARTS } from "@/lib/engine/resonance/scoring";
import type { ResonanceEvent } from "@/lib/engine/resonance/types";

export type Scored = Extract<ResonanceEvent, { type: "formation-scored" }>;

export interface ScoreStep {
  label: string;
  points: number;
}

/** The parts that earned something, in the order they are counted up. */
export function scoreSteps({ parts, ability, abilityPoints }: Scored): ScoreStep[] {
  const steps = SCORE_PARTS.map((part) => ({ label: capitalised(part), points: parts[part] }));
  if (ability) steps.push({ label: ABILITY_NAMES[ability], points: abilityPoints });
  return steps.filter(({ points }) => points > 0);
}
