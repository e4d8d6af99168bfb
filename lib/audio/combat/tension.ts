import type { CombatView } from "@/lib/engine/combat/types";

/** From 0 to 1, for the music: it rises as either ship nears its end, and starts higher against a boss. */
export function duelTension({ ships, tuning, outcome }: CombatView, againstBoss: boolean): number {
  if (outcome) return 0;
  const weakest = Math.min(...ships.map(({ ship, hull }) => hull / tuning.ships[ship].hull));
  const opening = againstBoss ? 0.6 : 0.35;
  return Math.min(1, opening + 0.7 * Math.max(0, 1 - weakest));
}
