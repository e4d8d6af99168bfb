import { continueReview, type GameReview } from "@/lib/ai/game-review";
import { loadPlayable } from "@/lib/ai/registry";
import { recordMatch } from "@/lib/ai/simulate";
import { createCombatConfig } from "@/lib/engine/combat/config";
import { PREBUILT_DECKS as SHIPS } from "@/lib/engine/combat/prebuilt";
import type { RulesId } from "@/lib/engine/core/contract";
import { at } from "@/lib/engine/core/list";
import type { Skill } from "@/lib/engine/core/record";
import { createResonanceConfig } from "@/lib/engine/resonance/config";
import { createDualConfig } from "@/lib/engine/resonance/dual/config";
import { PREBUILT_DECKS as SUITS } from "@/lib/engine/resonance/prebuilt";
import { cpuMs } from "../rival/cpu-time";

const TABLES: [name: string, game: RulesId, config: unknown][] = [
  ["a duel", "combat", createCombatConfig([at(SHIPS, 0), at(SHIPS, 1)])],
  ["Constructed for two", "resonance", createResonanceConfig({ seats: SUITS.slice(0, 2) })],
  ["Shared Deck for four", "resonance", createResonanceConfig({ format: "shared", seats: [...SUITS] })],
  ["a Dual Tesseract match", "dual", createDualConfig()],
];

/** How long a review takes. `easy` plays every seat, which is the most work: nearly every choice has to be weighed. */
export async function run(): Promise<void> {
  const skill: Skill = "easy";
  const rows: Record<string, Record<string, number>> = {};
  for (const [name, game, config] of TABLES) {
    const { rules, npcs } = await loadPlayable(game);
    const players = Array.from({ length: rules.seatCount(config) }, () => ({ name: "NPC", skill }));
    const series = { rules, config: () => config, npcs: players.map(() => npcs[skill]), seed: "bench" };
    const record = recordMatch(series, 0, players);

    const began = cpuMs();
    const times: number[] = [];
    let soFar: GameReview | null = null;
    do {
      soFar = await continueReview({ record, seat: 0, soFar });
      times.push(Math.round(cpuMs() - began));
    } while (soFar && soFar.reviewed < soFar.length);
    rows[name] = {
      plays: soFar?.judgements.length ?? 0,
      "matchup, CPU ms": at(times, 0),
      "graph, CPU ms": at(times, 1),
      "finished, CPU ms": at(times, times.length - 1),
    };
  }
  console.table(rows);
}
