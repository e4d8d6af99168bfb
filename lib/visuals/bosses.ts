import { ofSeat } from "@/lib/engine/combat/ship-state";
import type { CombatView } from "@/lib/engine/combat/types";
import type { Seat } from "@/lib/engine/core/contract";

/** The hostiles that have a model of their own. Free Flight's bosses share their ids with Expedition's. */
export const BOSS_IDS = [
  "baron-rust",
  "harbourmaster",
  "mother-lode",
  "long-haul",
  "pyre-king",
  "forgewright",
  "fourth-axis",
  "star-eater",
] as const;
export type BossId = (typeof BOSS_IDS)[number];

export type Phase = 1 | 2;

export function isBoss(hostile: string | undefined): hostile is BossId {
  return BOSS_IDS.some((id) => id === hostile);
}

/** How a boss appears at one point of a duel. */
export interface BossLook {
  id: BossId;
  phase: Phase;
  /** It is still far off in the dark, and makes its entrance when this ends. */
  awaited: boolean;
}

/** A boss shows its second phase from half hull down, and above that once the rules have `reached` it. */
export function phaseShown({ ships, tuning }: CombatView, seat: Seat, reached: Phase = 1): Phase {
  const { ship, hull } = ofSeat(ships, seat);
  return 2 * hull <= tuning.ships[ship].hull ? 2 : reached;
}
