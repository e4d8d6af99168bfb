import { useCallback } from "react";
import * as z from "zod/mini";
import { CONCEDE, type GameTypes, type Outcome, type Rules, type RulesId } from "@/lib/engine/core/contract";
import { RecordedGame } from "@/lib/engine/core/replay";
import { unwrap } from "@/lib/engine/core/result";
import type { RunProgress } from "@/lib/engine/run/run";
import type { Format } from "@/lib/storage/format";
import { saveGame } from "@/lib/storage/games";
import { newId } from "@/lib/storage/id";
import { readEntry, writeEntry } from "@/lib/storage/local";
import { loadOpenTier, RUNS_PREFIX } from "@/lib/storage/runs";
import { savePaidRun } from "@/lib/storage/settle";
import type { Presenter } from "./game-store";
import { createLocalGames, type LocalGames } from "./local-games";
import { useStored } from "./use-stored";

export interface RunTypes extends GameTypes {
  view: GameTypes["view"] & { config: { tier: number }; outcome: Outcome | null };
}

/** Starts, saves, resumes and pays one kind of run. */
export function createRuns<G extends GameTypes>(
  rules: Rules<G>,
  presenter: Presenter<G>,
  progressOf: (state: G["state"]) => RunProgress,
): LocalGames<G> {
  return createLocalGames({
    rules,
    presenter,
    slot: rules.id,
    store: (game) =>
      game.record.ending
        ? savePaidRun(game, progressOf(unwrap(RecordedGame.open(rules, game.record)).state))
        : saveGame(game),
  });
}

/** Short enough to read out or type in. */
function newRunSeed(): string {
  return newId().slice(0, 8);
}

/** `Launch` is the choices on the launch screen, which are kept for the next run. */
export interface Launcher<Launch> {
  last(): Launch;
  /** Starts a run, on a new seed unless one is given. One in progress is first given up, and so paid. */
  launch(launch: Launch, seed?: string): Promise<void>;
}

export function createLauncher<G extends RunTypes, Launch>(
  runs: LocalGames<G>,
  kept: { entry: string; schema: z.ZodMiniType<Launch>; first: Launch },
  configOf: (launch: Launch) => G["config"],
): Launcher<Launch> {
  const format: Format<Launch> = { label: "Your last launch", schema: kept.schema, upgrades: [] };
  return {
    last: () => readEntry(kept.entry, format) ?? kept.first,
    async launch(launch, seed = "") {
      const { game, leave, start } = runs.getState();
      const current = game?.getState();
      if (current && !current.view.outcome && !(await current.surrender(CONCEDE))) return;
      writeEntry(kept.entry, format, launch);
      leave();
      start({
        config: configOf(launch),
        players: [{ name: "You", skill: null }],
        seed: seed.trim() || newRunSeed(),
      });
    },
  };
}

const TIER_ENTRIES = [RUNS_PREFIX];

/** The highest tier that may be played. Null until the save has been read; follows wins and imports from then on. */
export function useOpenTier(game: RulesId): number | null {
  const load = useCallback(() => loadOpenTier(game), [game]);
  return useStored(load, TIER_ENTRIES);
}

const LESSONS_ENTRY = "run-lessons";
const lessonsFormat: Format<string[]> = {
  label: "What the first run has taught you",
  schema: z.array(z.string()),
  upgrades: [],
};

function lessonsLearned(): string[] {
  return readEntry(LESSONS_ENTRY, lessonsFormat) ?? [];
}

export function hasLearned(game: RulesId, topic: string): boolean {
  return lessonsLearned().includes(`${game}/${topic}`);
}

export function markLearned(game: RulesId, topic: string): void {
  if (!hasLearned(game, topic))
    writeEntry(LESSONS_ENTRY, lessonsFormat, [...lessonsLearned(), `${game}/${topic}`]);
}
