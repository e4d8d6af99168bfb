import { Z_95 } from "@/lib/ai/interval";
import { PROSPECT_WEIGHTS, raceChance, type ProspectWeights } from "@/lib/ai/resonance/prospects";
import { range, sumBy } from "@/lib/engine/core/list";
import { races, winChances, type Sighting, type Sitting } from "./coach/games";
import type { Calibrated } from "./coach/tables";
import type { Pool, Section } from "./runner";

const JOBS = new URL("coach/games.ts", import.meta.url).href;

const SIZES: Record<Calibrated, { name: string; tables: number } & Omit<Sitting, "game" | "seed">> = {
  combat: { name: "Card Combat", tables: 40, games: 16, share: 0.15, playOns: 15 },
  resonance: { name: "Quantum Resonance", tables: 80, games: 30, share: 0.2, playOns: 0 },
  dual: { name: "Dual Tesseract", tables: 60, games: 20, share: 0.15, playOns: 0 },
};

function sittings(game: Calibrated, stream: string, scale: number): Sitting[] {
  const { tables, games, share, playOns } = SIZES[game];
  return range(Math.ceil(tables * scale)).map((table) => ({
    game,
    seed: `${stream}/${table}`,
    games,
    share,
    playOns,
  }));
}

/** One tenth of the scale. The interval counts each game once, however many of its positions fall here. */
function rowOf(sightings: readonly Sighting<number>[]): Record<string, number> {
  const percent = (sum: number): number => Math.round((1000 * sum) / sightings.length) / 10;
  const gap = sumBy(sightings, ({ seen, result }) => result - seen);
  const errors = new Map<string, number>();
  for (const { seen, result, deal } of sightings)
    errors.set(deal, (errors.get(deal) ?? 0) + result - seen - gap / sightings.length);
  return {
    positions: sightings.length,
    "said %": percent(sumBy(sightings, ({ seen }) => seen)),
    "won %": percent(sumBy(sightings, ({ result }) => result)),
    gap: percent(gap),
    "±": percent(Z_95 * Math.sqrt(sumBy([...errors.values()], (error) => error ** 2))),
  };
}

async function calibrate(pool: Pool, game: Calibrated, scale: number): Promise<void> {
  const sightings = (await pool.map(JOBS, winChances, sittings(game, "check", scale))).flat();
  const tenths = range(10).map((tenth) => [
    `${10 * tenth}–${10 * tenth + 10}%`,
    rowOf(sightings.filter(({ seen }) => Math.min(9, Math.floor(10 * seen)) === tenth)),
  ]);
  console.table(Object.fromEntries(tenths));
}

/** Moves one weight at a time, by ever smaller steps, toward the likeliest account of games on seeds of its own. */
async function fit(pool: Pool, scale: number): Promise<void> {
  const sightings = (await pool.map(JOBS, races, sittings("resonance", "fit", scale))).flat();
  const lossOf = (weights: ProspectWeights): number =>
    sumBy(sightings, ({ seen: { race, seat }, result }) => {
      const chance = raceChance(race, seat, weights);
      return -Math.log(1e-6 + (result === 1 ? chance : 1 - chance));
    });
  let best = { weights: PROSPECT_WEIGHTS, loss: lossOf(PROSPECT_WEIGHTS) };
  for (let step = 0.16; step >= 0.005;) {
    const before = best;
    for (const name of Object.keys(PROSPECT_WEIGHTS) as (keyof ProspectWeights)[]) {
      for (const change of [step, -step]) {
        const weights = { ...best.weights, [name]: Number((best.weights[name] + change).toFixed(3)) };
        const loss = weights[name] >= 0 ? lossOf(weights) : Infinity;
        if (loss < best.loss) best = { weights, loss };
      }
    }
    if (best === before) step /= 2;
  }
  console.table({ PROSPECT_WEIGHTS, fitted: best.weights });
}

export const sections: Section[] = [
  ...(Object.keys(SIZES) as Calibrated[]).map((game) => ({
    id: `coach-${game}`,
    title: `The coach's win chances against what happens: ${SIZES[game].name}`,
    onRequest: true,
    run: (pool: Pool, scale: number) => calibrate(pool, game, scale),
  })),
  {
    id: "coach-fit",
    title: "The weights of the coach's odds in Quantum Resonance",
    onRequest: true,
    run: fit,
  },
];
