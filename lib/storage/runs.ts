import * as z from "zod/mini";
import type { RulesId } from "@/lib/engine/core/contract";
import { tierSchema, TOP_TIER, type RunProgress } from "@/lib/engine/run/run";
import { transact, type Transaction } from "./database";
import type { Format } from "./format";

const standingSchema = z.object({ openTier: tierSchema });
/** How far a pilot has come in one kind of run. */
type RunStanding = z.infer<typeof standingSchema>;

/** Followed by the id of the run's rules. */
export const RUNS_PREFIX = "runs:";
export const runStandingFormat: Format<RunStanding> = {
  label: "The tiers that you have opened",
  upgrades: [],
  schema: standingSchema,
};

async function readOpenTier(tx: Transaction, name: string): Promise<number> {
  return (await tx.read(name, runStandingFormat))?.openTier ?? 0;
}

/** The highest tier that may be played. */
export function loadOpenTier(game: RulesId): Promise<number> {
  return transact((tx) => readOpenTier(tx, RUNS_PREFIX + game));
}

/** A tier once opened stays open, whatever is won or imported later. */
export async function mergeRunStanding(tx: Transaction, name: string, standing: RunStanding): Promise<void> {
  if (standing.openTier > (await readOpenTier(tx, name))) tx.write(name, runStandingFormat, standing);
}

export async function openNextTier(
  tx: Transaction,
  game: RulesId,
  { tier, won }: RunProgress,
): Promise<void> {
  if (won) await mergeRunStanding(tx, RUNS_PREFIX + game, { openTier: Math.min(tier + 1, TOP_TIER) });
}
