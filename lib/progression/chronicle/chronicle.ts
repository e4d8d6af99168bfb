import * as z from "zod/mini";
import type { RulesId } from "@/lib/engine/core/contract";
import { tierSchema } from "@/lib/engine/run/run";

/** Figures of which the highest ever reached is kept. One that is either reached or not is 1 or 0. */
export const BESTS = [
  "duel-turn-damage",
  "duel-turn-cards",
  "duel-burn",
  "duel-deployments",
  "duel-won-backfires",
  "duel-won-narrowly",
  "duel-won-unscathed",
  "duel-won-by-reflect",
  "table-formation",
  "table-perfect-cards",
  "table-sevens",
  "table-won-from-behind",
  "table-won-without-abilities",
  "match-formation",
  "expedition-cleared",
  "expedition-tiers",
  "expedition-turn-damage",
  "expedition-won-lean",
  "ascent-cleared",
  "ascent-tiers",
  "ascent-formation",
  "ascent-multiplier",
  "ascent-planes",
  "ascent-law-at-once",
] as const;
export type Best = (typeof BESTS)[number];

/** Lists of ids that only grow: what has been seen, beaten, or won with. */
export const FINDS = [
  "cards",
  "modules",
  "relics",
  "laws",
  "bosses",
  "bosses-beaten",
  "winning-ships",
  "winning-factions",
] as const;
export type Find = (typeof FINDS)[number];

export type Verdict = "won" | "lost" | "drawn";
/** A result lists the ids of its games, so that no game counts twice however saves are merged. */
export type List = Find | `${RulesId}-${Verdict}`;

export const RUN_GAMES = ["expedition", "ascent"] as const;
export type RunGame = (typeof RUN_GAMES)[number];

const RUNS_KEPT = 100;

const name = z.string().check(z.maxLength(100));
const amount = z.number().check(z.gte(0));

const pastRunSchema = z.object({
  id: name,
  game: z.enum(RUN_GAMES),
  endedAt: amount.check(z.lte(8.64e15)),
  /** The ship or the faction. */
  runner: name,
  seed: name,
  tier: tierSchema,
  won: z.boolean(),
  cleared: amount,
  length: amount,
  /** Its modules or relics at the end. */
  kit: z.array(name).check(z.maxLength(300)),
});
export type PastRun = z.infer<typeof pastRunSchema>;

/** What finished games leave behind when their replays have gone. */
export interface Chronicle {
  bests: Partial<Record<Best, number>>;
  lists: Partial<Record<List, string[]>>;
  /** Newest first. */
  runs: PastRun[];
}

/** Names that this version doesn't know are carried along. */
export const chronicleSchema = z.object({
  bests: z.record(name, amount),
  lists: z.record(name, z.array(name)),
  runs: z.array(pastRunSchema).check(z.maxLength(RUNS_KEPT)),
});

export const BLANK_CHRONICLE: Chronicle = { bests: {}, lists: {}, runs: [] };

function combine<T>(a: Record<string, T>, b: Record<string, T>, join: (a: T, b: T) => T): Record<string, T> {
  const joined = new Map(Object.entries(a));
  for (const [key, value] of Object.entries(b)) joined.set(key, join(joined.get(key) ?? value, value));
  return Object.fromEntries(joined);
}

/** Nothing is lost by a merge, and merging the same again changes nothing. */
export function mergeChronicles(a: Chronicle, b: Chronicle): Chronicle {
  const runs = new Map([...b.runs, ...a.runs].map((run) => [run.id, run]));
  return {
    bests: combine(a.bests, b.bests, Math.max),
    lists: combine(a.lists, b.lists, (first, second) => [...new Set([...first, ...second])]),
    runs: [...runs.values()].sort((one, other) => other.endedAt - one.endedAt).slice(0, RUNS_KEPT),
  };
}
