import { loadPlayable } from "@/lib/ai/registry";
import { recordMatch } from "@/lib/ai/simulate";
import { createExpeditionConfig } from "@/lib/engine/combat/expedition/content";
import type { GameRecord } from "@/lib/engine/core/record";
import { createAscentConfig } from "@/lib/engine/resonance/ascent/content";

const CONFIGS = {
  expedition: createExpeditionConfig("cruiser"),
  ascent: createAscentConfig("hearts"),
};

/** The first run that the `normal` pilot wins, which is as long as a run gets. */
export async function wonRun(game: keyof typeof CONFIGS): Promise<GameRecord> {
  const { rules, npcs } = await loadPlayable(game);
  const series = { rules, config: () => CONFIGS[game], npcs: [npcs.normal], seed: "bench" };
  for (let number = 0; ; number++) {
    const record = recordMatch(series, number, [{ name: "You", skill: null }]);
    if (record.ending?.outcome.winner === 0) return record;
  }
}
