import { ascentNpcs, ascentSeries, NORMAL, planningPilot } from "@/lib/ai/resonance/ascent/npcs";
import { Appraiser } from "@/lib/ai/resonance/ascent/strength";
import { playMatch } from "@/lib/ai/simulate";
import { at, range, sumBy } from "@/lib/engine/core/list";
import { TRIALS } from "@/lib/engine/resonance/ascent/config";
import { CONTENT, createAscentConfig } from "@/lib/engine/resonance/ascent/content";
import { isPassed } from "@/lib/engine/resonance/ascent/progress";
import type { TrialResult } from "@/lib/engine/resonance/ascent/types";
import { cardValue } from "@/lib/engine/resonance/cards";
import { FACTION_IDS } from "@/lib/engine/resonance/factions";
import type { Measure, Relic } from "@/lib/engine/resonance/trial/terms";
import { RUNNER } from "@/lib/engine/run/run";
import { logScore, type Sampled } from "./ascent-trials";
import { scaled } from "./combat/duels";
import type { Pool, Section } from "./runner";
import { climbTiers, comparePilots, printBuilds, type RunReport } from "./runs";

const SEED = "balance";
const HALFWAY = TRIALS / 2;
/** For each build that a relic is tried in. */
const DEALS = 2;

const PILOTS = {
  easy: ascentNpcs.easy,
  normal: ascentNpcs.normal,
  "normal, with no quarter turns": planningPilot({ ...NORMAL, rotates: false }),
  "normal, building toward high cards": planningPilot({ ...NORMAL, taste: cardValue }),
};

/** What a build can be about, by what its relics count. */
const THEMES: Record<string, (measure: Measure) => boolean> = {
  Links: ({ count }) => count === "links" || count === "run",
  Resonance: ({ count }) => count === "resonance",
  Patience: ({ count, which }) => count === "age" || which?.held === true,
  Turning: ({ count, which }) => count === "rotations" || which?.turned === true,
  "Low cards": ({ which }) => (which?.to ?? 13) < 7,
  Pairs: ({ count }) => count === "pairs" || count === "twins",
  Mirrors: ({ count }) => count === "mirrors",
  Extremes: ({ count }) => count === "distance",
  Engravings: ({ which }) => which?.engraved === true,
  Suits: ({ count, which }) => count === "suits" || which?.suits !== undefined,
};

function measuresOf({ boons = [], grows }: Relic): Measure[] {
  return [...boons, ...(grows ? [grows] : [])].flatMap(({ per, if: conditions = [] }) => [
    ...(per ? [per] : []),
    ...conditions.filter(({ least }) => least),
  ]);
}

interface Order {
  pilot: keyof typeof PILOTS;
  tier: number;
  run: number;
}

export interface Climb extends RunReport {
  results: TrialResult[];
  /** Its build halfway, if it got there. */
  halfway: Sampled[];
}

export function climbRun({ pilot, tier, run }: Order): Climb {
  const starter = at(FACTION_IDS, run % FACTION_IDS.length);
  let relics: Relic[] = [];
  let results: TrialResult[] = [];
  let halfway: Sampled[] = [];
  const { winner } = playMatch(ascentSeries(PILOTS[pilot], starter, tier, SEED), run, (_move, { state }) => {
    relics = state.build.relics.map(({ relic }) => relic);
    ({ results } = state);
    if (results.length === HALFWAY) halfway = [{ faction: starter, build: state.build }];
  });
  const themes = Object.fromEntries(
    Object.entries(THEMES).map(([theme, fits]) => [
      theme,
      relics.filter((relic) => measuresOf(relic).some(fits)).length,
    ]),
  );
  return {
    seed: `${SEED}/${run}`,
    starter,
    won: winner === RUNNER,
    items: relics.map(({ id }) => id),
    themes,
    results,
    halfway,
  };
}

function climb(pool: Pool, pilot: Order["pilot"], tier: number, runs: number): Promise<Climb[]> {
  return pool.map(
    import.meta.url,
    climbRun,
    range(runs).map((run) => ({ pilot, tier, run })),
  );
}

async function measurePilots(pool: Pool, runs: number): Promise<void> {
  const normal = await comparePilots(PILOTS, (pilot) => climb(pool, pilot, 0, runs));
  const trials = range(TRIALS).map((trial) => {
    const results = normal.flatMap((report) => report.results[trial] ?? []);
    const turns = (sumBy(results, (result) => result.turns) / results.length).toFixed(1);
    return [
      `trial ${trial + 1}`,
      { turns, "runs ended": results.filter((result) => !isPassed(result)).length },
    ];
  });
  console.table(Object.fromEntries(trials));
  printBuilds(
    normal,
    CONTENT.relics.flatMap(({ id, grade }) => (grade === "faction" ? [] : id)),
  );
}

/** The factor by which each relic raises this build's score, in the last place and with the charges that the pilot expects of it. */
export function tryRelics({ faction, build: whole }: Sampled): number[] {
  const config = createAscentConfig(faction);
  const build = { ...whole, relics: whole.relics.slice(0, CONTENT.numbers.perks.slots - 1) };
  const appraiser = new Appraiser({ config, build }, HALFWAY, NORMAL.hands);
  const without = logScore({ config, build }, SEED, DEALS);
  return CONTENT.relics.map((relic) => {
    const alone = { ...build, relics: [{ relic, charges: 0 }] };
    const relics = [...build.relics, ...appraiser.grown(alone, appraiser.shortlists(alone)).relics];
    return Math.exp(logScore({ config, build: { ...build, relics } }, SEED, DEALS) - without);
  });
}

async function measureRelics(pool: Pool, runs: number): Promise<void> {
  const climbs = await climb(pool, "normal", 0, runs);
  const factors = await pool.map(
    import.meta.url,
    tryRelics,
    climbs.flatMap(({ halfway }) => halfway),
  );
  const rows = CONTENT.relics.map(({ id, grade }, index) => {
    const sorted = factors.map((each) => at(each, index)).sort((a, b) => a - b);
    return [
      id,
      {
        grade,
        median: at(sorted, sorted.length >> 1).toFixed(2),
        "best build": at(sorted, sorted.length - 1).toFixed(2),
      },
    ];
  });
  console.table(Object.fromEntries(rows));
}

export const sections: Section[] = [
  {
    id: "ascent",
    title: "Ascent: pilots, factions and trials at tier 0",
    run: (pool, scale) => measurePilots(pool, scaled(400, scale)),
  },
  {
    id: "ascent-tiers",
    title: "Ascent: normal at each tier",
    run: (pool, scale) => climbTiers((tier) => climb(pool, "normal", tier, scaled(400, scale))),
  },
  {
    id: "ascent-relics",
    title: "Ascent: what each relic multiplies a trial's score by",
    onRequest: true,
    run: (pool, scale) => measureRelics(pool, scaled(16, scale)),
  },
];
