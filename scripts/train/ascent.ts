import type { Learned } from "@/lib/ai/resonance/ascent/learned";
import { ascentSeries, NORMAL, planningPilot } from "@/lib/ai/resonance/ascent/npcs";
import { chanceOf, oddsTerms } from "@/lib/ai/resonance/ascent/oddsmaker";
import { playMatch } from "@/lib/ai/simulate";
import { at, range, sumBy } from "@/lib/engine/core/list";
import { CONTENT, createAscentConfig } from "@/lib/engine/resonance/ascent/content";
import type { RunBuild } from "@/lib/engine/resonance/ascent/trials";
import { engraved, sortCards } from "@/lib/engine/resonance/cards";
import { FACTION_IDS } from "@/lib/engine/resonance/factions";
import { TRIAL_PERKS, type Engraving, type TrialPerk } from "@/lib/engine/resonance/trial/terms";
import { RUNNER, TOP_TIER } from "@/lib/engine/run/run";
import { logScore, type Sampled } from "../balance/ascent-trials";
import { addSample, emptySums, solve } from "./least-squares";
import type { Trainer } from "./trainer";

const SEED = "train/ascent";
const RUNS = { worth: 16, odds: 110 };
/** A build is measured after every so many trials of its run. */
const EVERY = 2;
const FIT = { steps: 8, ridge: 1 };

const PERKS = TRIAL_PERKS.filter((perk) => perk !== "target");
const TRAITS = CONTENT.engravings.flatMap(({ trait }) => (trait && trait !== "kept" ? trait : []));

function withPerk({ config, build }: RunBuild, perk: TrialPerk, step: number): RunBuild {
  const { numbers } = config.content;
  const perks = { ...numbers.perks, [perk]: numbers.perks[perk] + step };
  return { config: { ...config, content: { ...config.content, numbers: { ...numbers, perks } } }, build };
}

function withTrait({ config, build }: RunBuild, place: number, trait: Engraving["trait"]): RunBuild {
  const engravings = [...config.content.engravings, { id: "tried", name: "Tried", price: 0, trait }];
  const deck = sortCards(build.deck.with(place, engraved(at(build.deck, place), "tried")));
  return { config: { ...config, content: { ...config.content, engravings } }, build: { ...build, deck } };
}

/** What each perk and trait does to one build's score, on the same deal. */
export function measureWorths({ faction, build, index }: Sampled & { index: number }): Learned["worth"] {
  const run = { config: createAscentConfig(faction), build };
  const score = (changed: RunBuild): number => logScore(changed, `${SEED}/${index}`, 1);
  const place = index % build.deck.length;
  const [plain, blank] = [score(run), score(withTrait(run, place, undefined))];
  return Object.fromEntries([
    ...PERKS.map((perk) => {
      // A formation cannot grow.
      const step = perk === "formation" ? -1 : 1;
      return [perk, (score(withPerk(run, perk, step)) - plain) * step];
    }),
    ...TRAITS.map((trait) => [trait, score(withTrait(run, place, trait)) - blank]),
  ]);
}

export interface Observed {
  won: boolean;
  /** The run's `oddsTerms` after each trial that it passed. */
  terms: number[][];
  builds: Sampled[];
}

export function observeRun({
  run,
  tier,
  learned,
}: {
  run: number;
  tier: number;
  learned: Learned;
}): Observed {
  const faction = at(FACTION_IDS, run % FACTION_IDS.length);
  const observed: Observed = { won: false, terms: [], builds: [] };
  const series = ascentSeries(planningPilot({ ...NORMAL, learned }), faction, tier, SEED);
  const { winner } = playMatch(series, run, (_move, { state, events }) => {
    if (state.outcome || !events.some(({ type }) => type === "trial-closed")) return;
    observed.terms.push(oddsTerms(state, learned));
    if (state.results.length % EVERY === 0) observed.builds.push({ faction, build: state.build });
  });
  return { ...observed, won: winner === RUNNER };
}

/** Logistic regression, by iteratively reweighted least squares. */
function fitOdds(runs: readonly Observed[]): number[] {
  const samples = runs.flatMap(({ won, terms }) => terms.map((sample) => ({ won, terms: sample })));
  let weights = at(samples, 0).terms.map(() => 0);
  for (let step = 0; step < FIT.steps; step++) {
    const sums = emptySums(weights.length, 1);
    for (const { won, terms } of samples) {
      const chance = chanceOf(terms, weights);
      const spread = Math.sqrt(chance * (1 - chance));
      const target = spread * Math.log(chance / (1 - chance)) + (Number(won) - chance) / spread;
      addSample(
        sums,
        terms.map((term) => term * spread),
        [target],
      );
    }
    weights = [...at(solve(sums, FIT.ridge), 0)];
  }
  return weights;
}

const rounded = (value: number): number => Number(value.toFixed(3));

export const ascentTrainer: Trainer = {
  id: "ascent",
  file: "data/ascent/pilot-weights.json",
  async train(pool, report): Promise<Learned> {
    const observe = (runs: number, tiers: number, learned: Learned): Promise<Observed[]> =>
      pool.map(
        import.meta.url,
        observeRun,
        range(runs).map((run) => ({ run, tier: run % tiers, learned })),
      );
    const builds = (await observe(RUNS.worth, 1, { worth: {}, odds: [] })).flatMap((run) => run.builds);
    report(0.1);
    const worths = await pool.map(
      import.meta.url,
      measureWorths,
      builds.map((build, index) => ({ ...build, index })),
    );
    const worth = Object.fromEntries(
      [...PERKS, ...TRAITS].map((name) => [
        name,
        rounded(sumBy(worths, (each) => each[name] ?? 0) / worths.length),
      ]),
    );
    report(0.5);
    return { worth, odds: fitOdds(await observe(RUNS.odds, TOP_TIER + 1, { worth, odds: [] })).map(rounded) };
  },
};
