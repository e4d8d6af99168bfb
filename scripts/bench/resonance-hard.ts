import type { Npc } from "@/lib/ai/npc";
import { resonanceNpcs } from "@/lib/ai/resonance/npcs";
import { playMatch } from "@/lib/ai/simulate";
import { at } from "@/lib/engine/core/list";
import { createResonanceConfig, SEAT_LIMITS } from "@/lib/engine/resonance/config";
import { PREBUILT_DECKS } from "@/lib/engine/resonance/prebuilt";
import { resonanceRules } from "@/lib/engine/resonance/rules";
import { SCORINGS } from "@/lib/engine/resonance/scoring";
import type { ResonanceTypes } from "@/lib/engine/resonance/types";
import { cpuMs } from "../rival/cpu-time";

/** How long `hard` thinks, over one game at each kind of table. It plays Spades, which has the most choices. */
export async function run(): Promise<void> {
  const rows: Record<string, Record<string, number>> = {};
  for (const scoring of SCORINGS) {
    for (const count of [SEAT_LIMITS.min, SEAT_LIMITS.max]) {
      const times: number[] = [];
      const timed: Npc<ResonanceTypes> = (view, rng) => {
        const began = cpuMs();
        const action = resonanceNpcs.hard(view, rng);
        times.push(Math.round(cpuMs() - began));
        return action;
      };
      const seats = PREBUILT_DECKS.slice(0, count);
      const config = createResonanceConfig({ seats, options: { scoring } });
      const npcs = seats.map((_, seat) => (seat === 0 ? timed : resonanceNpcs.normal));
      playMatch({ rules: resonanceRules, config: () => config, npcs, seed: "bench" }, 0);
      times.sort((first, second) => first - second);
      rows[`${count} seats, ${scoring} scoring`] = {
        answers: times.length,
        "median CPU ms": at(times, times.length >> 1),
        "longest CPU ms": Math.max(...times),
      };
    }
  }
  console.table(rows);
}
