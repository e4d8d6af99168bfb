import { describeRate, winRate } from "@/lib/ai/interval";
import { at } from "@/lib/engine/core/list";
import type { Skill } from "@/lib/engine/core/record";
import { PREBUILT_DECKS } from "@/lib/engine/resonance/prebuilt";
import { LADDER, type LadderRival } from "@/lib/rivals/resonance/ladder";
import type { Pool } from "../runner";
import { playAll, type Pairing } from "./games";

/** The first seat's wins. A draw is not one. */
async function winsOf(pool: Pool, pairings: Pairing[], games: number): Promise<string> {
  const reports = (await playAll(pool, pairings, games / pairings.length)).flat();
  const wins = reports.filter(({ outcome }) => outcome.winner === 0).length;
  return `${describeRate(winRate(wins, reports.length))} of ${reports.length}`;
}

/** Each of `rivals` against the rung below, in its own race. */
export async function compareRungs(pool: Pool, rivals: readonly LadderRival[], games: number): Promise<void> {
  for (const rival of rivals) {
    const below = LADDER[rival.rung - 2];
    if (!below) continue;
    const pairing: Pairing = {
      format: "constructed",
      seats: [rival.list, below.list],
      skills: [rival, below],
      options: { target: rival.target },
      seed: `rung/${rival.id}`,
    };
    console.log(`${rival.rung} ${rival.name} beats ${below.name}: ${await winsOf(pool, [pairing], games)}`);
  }
}

/** Players who never ease off, with each prebuilt deck in turn, against each of `rivals`. */
export async function climbRungs(pool: Pool, rivals: readonly LadderRival[], games: number): Promise<void> {
  for (const rival of rivals) {
    const rates: string[] = [];
    for (const skill of ["easy", "normal"] satisfies Skill[]) {
      const pairings = PREBUILT_DECKS.map((deck): Pairing => ({
        format: "constructed",
        seats: [deck, rival.list],
        skills: [skill, rival],
        options: { target: rival.target },
        seed: `climb/${rival.id}/${deck.id}`,
      }));
      rates.push(await winsOf(pool, pairings, games));
    }
    console.log(`${rival.rung} ${rival.name} loses to easy ${at(rates, 0)}, to normal ${at(rates, 1)}`);
  }
}
