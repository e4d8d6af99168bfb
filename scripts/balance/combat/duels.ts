import { combatNpcs } from "@/lib/ai/combat/npcs";
import { describeRate, winRate } from "@/lib/ai/interval";
import type { Npc } from "@/lib/ai/npc";
import { playMatch, type Series } from "@/lib/ai/simulate";
import { combatRules } from "@/lib/engine/combat/CombatEngine";
import { createCombatConfig } from "@/lib/engine/combat/config";
import type { CombatConfig, CombatTypes, Pair } from "@/lib/engine/combat/types";
import type { Outcome, Seat } from "@/lib/engine/core/contract";
import { range, sumBy } from "@/lib/engine/core/list";
import type { Skill } from "@/lib/engine/core/record";
import type { Pool } from "../runner";

export type Loadout = CombatConfig["decks"][number];

export interface Match {
  decks: Readonly<Pair<Loadout>>;
  skills: Readonly<Pair<Skill>>;
  games: number;
  seed: string;
}

export const NORMAL = ["normal", "normal"] as const;

export function seriesOf(decks: Match["decks"], npcs: Npc<CombatTypes>[], seed: string): Series<CombatTypes> {
  return {
    rules: combatRules,
    config: (firstMover) => createCombatConfig(decks, { firstMover }),
    npcs,
    seed,
  };
}

export function playDuels({ decks, skills, games, seed }: Match): Outcome[] {
  const npcs = skills.map((skill) => combatNpcs[skill]);
  const series = seriesOf(decks, npcs, seed);
  return range(games).map((game) => playMatch(series, game));
}

export function playMatches(pool: Pool, matches: readonly Match[]): Promise<Outcome[][]> {
  return pool.map(import.meta.url, playDuels, matches);
}

/** An even number, so that both seats move first equally often. */
export function scaled(games: number, scale: number): number {
  return 2 * Math.ceil((games * scale) / 2);
}

/** 1 for a win, a half for a draw. */
export function scoreOf({ winner }: Outcome, seat: Seat = 0): number {
  if (winner === null) return 0.5;
  return winner === seat ? 1 : 0;
}

export function describeScores(scores: readonly number[]): string {
  return describeRate(
    winRate(
      sumBy(scores, (score) => score),
      scores.length,
    ),
  );
}
