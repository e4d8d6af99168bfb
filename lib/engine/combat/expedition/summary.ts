import { sumBy } from "@/lib/engine/core/list";
import { RUNNER, type RunProgress } from "@/lib/engine/run/run";
import type { PublicRun } from "./types";

export function progressOf({ config, path, scenes, outcome }: PublicRun): RunProgress {
  const won = outcome?.winner === RUNNER;
  const isHereDone = won || scenes[0]?.kind === "route";
  return {
    tier: config.tier,
    won,
    cleared: Math.max(0, path.length - (isHereDone ? 0 : 1)),
    length: sumBy(config.content.acts, ({ rows }) => rows.length + 1),
  };
}
