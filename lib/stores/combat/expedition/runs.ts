import * as z from "zod/mini";
import { createExpeditionConfig } from "@/lib/engine/combat/expedition/content";
import { expeditionRules } from "@/lib/engine/combat/expedition/rules";
import { progressOf } from "@/lib/engine/combat/expedition/progress";
import { shipIdSchema, STARTING_SHIP } from "@/lib/engine/combat/ships";
import { tierSchema } from "@/lib/engine/run/run";
import { createLauncher, createRuns } from "../../runs";
import { expeditionPresenter } from "./presenter";

export const expeditions = createRuns(expeditionRules, expeditionPresenter, progressOf);

export const expeditionLauncher = createLauncher(
  expeditions,
  {
    entry: "expedition-launch",
    schema: z.object({ ship: shipIdSchema, tier: tierSchema }),
    first: { ship: STARTING_SHIP, tier: 0 },
  },
  ({ ship, tier }) => createExpeditionConfig(ship, tier),
);
