import { RUNNER, type RunProgress } from "@/lib/engine/run/run";
import type { PublicAscent, TrialResult } from "./types";

export function isPassed({ score, target }: TrialResult): boolean {
  return score >= target;
}

export function progressOf({
  config,
  results,
  outcome,
}: Pick<PublicAscent, "config" | "results" | "outcome">): RunProgress {
  return {
    tier: config.tier,
    won: outcome?.winner === RUNNER,
    cleared: results.filter(isPassed).length,
    length: config.content.numbers.targets.length,
  };
}
