import { sumBy } from "@/lib/engine/core/list";
import { RUNNER, type RunProgress } from "@/lib/engine/run/run";
import type { PublicRun } from "./types";

/** A state and a view both have this much. */
type Standing = Pick<PublicRun, "config" | "path" | "scenes" | "outcome"> & {
  duel: Pick<PublicRun, "outcome"> | null;
};

export function progressOf({ config, path, scenes, duel, outcome }: Standing): RunProgress {
  const won = outcome?.winner === RUNNER;
  const gaveUpBetweenFights = outcome?.reason === "conceded" && duel?.outcome !== null;
  const isHereDone = won || gaveUpBetweenFights || scenes[0]?.kind === "route";
  return {
    tier: config.tier,
    won,
    cleared: Math.max(0, path.length - (isHereDone ? 0 : 1)),
    length: sumBy(config.content.acts, ({ rows }) => rows.length + 1),
  };
}
