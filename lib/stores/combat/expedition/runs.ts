import * as z from "zod/mini";
import { createExpeditionConfig } from "@/lib/engine/combat/expedition/content";
import { expeditionRules } from "@/lib/engine/combat/expedition/rules";
import { progressOf } from "@/lib/engine/combat/expedition/summary";
import { shipIdSchema, STARTING_SHIP } from "@/lib/engine/combat/ships";
import { CONCEDE } from "@/lib/engine/core/contract";
import { tierSchema } from "@/lib/engine/run/run";
import type { Format } from "@/lib/storage/format";
import { readEntry, writeEntry } from "@/lib/storage/local";
import { createRuns, newRunSeed } from "../../runs";
import { expeditionPresenter } from "./presenter";

export const expeditions = createRuns(expeditionRules, expeditionPresenter, progressOf);

const launchSchema = z.object({ ship: shipIdSchema, tier: tierSchema });
/** The choices on the launch screen that are kept for the next run. */
export type Launch = z.infer<typeof launchSchema>;

const ENTRY = "expedition-launch";
const launchFormat: Format<Launch> = { label: "Your last launch", schema: launchSchema, upgrades: [] };

export function lastLaunch(): Launch {
  return readEntry(ENTRY, launchFormat) ?? { ship: STARTING_SHIP, tier: 0 };
}

/** Starts a run, on a new seed unless one is given. One in progress is first given up, and so paid. */
export async function launchExpedition({ ship, tier }: Launch, seed = ""): Promise<void> {
  const { game, leave, start } = expeditions.getState();
  const current = game?.getState();
  if (current && !current.view.outcome && !(await current.surrender(CONCEDE))) return;
  writeEntry(ENTRY, launchFormat, { ship, tier });
  leave();
  start({
    config: createExpeditionConfig(ship, tier),
    players: [{ name: "You", skill: null }],
    seed: seed.trim() || newRunSeed(),
  });
}
