import type { ResonanceView } from "@/lib/engine/resonance/types";

/** From 0 to 1, for the music: it rises as the leader nears the target or, in a trial, as the turns run out. */
export function tableTension({ seats, options, trial, turn, lastRound, outcome }: ResonanceView): number {
  if (outcome) return 0;
  const progress = Math.max(0, ...seats.map(({ score }) => score / options.target));
  if (!trial) return lastRound ? 1 : 0.15 + 0.75 * Math.min(1, progress);
  const spent = Math.max(0, turn - 1) / Math.max(1, trial.limits.turns - 1);
  const opening = trial.law ? 0.4 : 0.2;
  return Math.min(1, opening + spent * (0.8 - 0.3 * Math.min(1, progress)));
}
