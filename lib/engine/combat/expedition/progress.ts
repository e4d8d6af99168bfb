import { sumBy } from "@/lib/engine/core/list";
import { RUNNER, type RunProgress } from "@/lib/engine/run/run";
import type { ExpeditionConfig, PublicRun } from "./types";

/** A state and a view both have this much. */
type RunSoFar = Pick<PublicRun, "config" | "path" | "scenes" | "outcome"> & {
  duel: Pick<PublicRun, "outcome"> | null;
};

/** The stops on a way through a whole run: one in each row, and each act's boss. */
export function stopCount({ content }: ExpeditionConfig): number {
  return sumBy(content.acts, ({ rows }) => rows.length + 1);
}

export function progressOf({ config, path, scenes, duel, outcome }: RunSoFar): RunProgress {
  const won = outcome?.winner === RUNNER;
  const gaveUpBetweenFights = outcome?.reason === "conceded" && duel?.outcome !== null;
  const isHereDone = won || gaveUpBetweenFights || scenes[0]?.kind === "route";
  return {
    tier: config.tier,
    won,
    cleared: Math.max(0, path.length - (isHereDone ? 0 : 1)),
    length: stopCount(config),
  };
}
