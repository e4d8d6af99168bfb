import * as z from "zod/mini";
import { createAscentConfig } from "@/lib/engine/resonance/ascent/content";
import { progressOf } from "@/lib/engine/resonance/ascent/progress";
import { ascentRules } from "@/lib/engine/resonance/ascent/rules";
import { factionSchema, type Faction } from "@/lib/engine/resonance/factions";
import { tierSchema } from "@/lib/engine/run/run";
import { createLauncher, createRuns } from "../runs";
import { ascentPresenter } from "./ascent-presenter";

export const ascents = createRuns(ascentRules, ascentPresenter, progressOf);

export const ascentLauncher = createLauncher(
  ascents,
  {
    entry: "ascent-launch",
    schema: z.object({ faction: factionSchema, tier: tierSchema }),
    first: { faction: "spades" as Faction, tier: 0 },
  },
  ({ faction, tier }) => createAscentConfig(faction, tier),
);
