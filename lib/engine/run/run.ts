import type { Outcome } from "@/lib/engine/core/contract";
import { between } from "@/lib/engine/core/parse";

/** The one seat of a run. */
export const RUNNER = 0;

export const TOP_TIER = 10;
export const tierSchema = between(0, TOP_TIER);

/** Each tier adds one handicap to those of the tiers below it. */
export function handicapsAt<Handicap>(tiers: readonly Handicap[], tier: number): Handicap[] {
  return tiers.slice(0, tier);
}

/** A lost run has no winner. */
export function runOutcome(won: boolean, reason: Outcome["reason"], turns: number): Outcome {
  return { winner: won ? RUNNER : null, reason, turns, firstMover: RUNNER };
}

/** Only a run has one seat. With no winner it was lost, not drawn. */
export function isRun({ players }: { players: readonly unknown[] }): boolean {
  return players.length === 1;
}

/** What every kind of run says of itself, for its pay, its summary and the lists of past runs. */
export interface RunProgress {
  tier: number;
  won: boolean;
  /** How many of its stops are behind it, and how many a whole run has. */
  cleared: number;
  length: number;
}
