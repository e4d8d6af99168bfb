import { combatNpcs } from "@/lib/ai/combat/npcs";
import { describeRate, winRate } from "@/lib/ai/interval";
import type { Npc, Npcs } from "@/lib/ai/npc";
import { playMatch, type Series } from "@/lib/ai/simulate";
import { combatRules } from "@/lib/engine/combat/CombatEngine";
import { createCombatConfig } from "@/lib/engine/combat/config";
import { TUNING } from "@/lib/engine/combat/tuning";
import type { CombatTypes, Pair } from "@/lib/engine/combat/types";
import type { Outcome, Seat } from "@/lib/engine/core/contract";
import { range, sumBy } from "@/lib/engine/core/list";
import type { Skill } from "@/lib/engine/core/record";
import { loadReleased } from "../../lib/release";
import type { Pool } from "../runner";
import type { Loadout } from "./random-decks";

/** One of today's NPCs, or one with hand-set weights as it was released. */
export type Pilot = Skill | `released ${Skill}`;

export interface Match {
  decks: Readonly<Pair<Loadout>>;
  pilots: Readonly<Pair<Pilot>>;
  games: number;
  seed: string;
}

export function seriesOf(
  decks: Match["decks"],
  npcs: Npc<CombatTypes>[],
  seed: string,
  tuning = TUNING,
): Series<CombatTypes> {
  return {
    rules: combatRules,
    config: (firstMover) => createCombatConfig(decks, { firstMover, tuning }),
    npcs,
    seed,
  };
}

async function npcOf(pilot: Pilot): Promise<Npc<CombatTypes>> {
  const skill = pilot.replace("released ", "") as Skill;
  if (skill === pilot) return combatNpcs[skill];
  return (await loadReleased<{ combatNpcs: Npcs<CombatTypes> }>("lib/ai/combat/npcs")).combatNpcs[skill];
}

export async function playDuels({ decks, pilots, games, seed }: Match): Promise<Outcome[]> {
  const series = seriesOf(decks, await Promise.all(pilots.map(npcOf)), seed);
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
