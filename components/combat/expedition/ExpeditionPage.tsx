"use client";

import type { ReactElement } from "react";
import { RunPage } from "@/components/game/run/RunPage";
import { onDemand } from "@/components/ui/on-demand";
import { LoadingScreen } from "@/components/ui/Placeholder";
import { expeditions } from "@/lib/stores/combat/expedition/runs";
import { LaunchScreen } from "./LaunchScreen";

const opening = <LoadingScreen title="Expedition" label="Opening the gate" />;
const OwnRun = onDemand(async () => (await import("./OwnRun")).OwnRun, { loading: () => opening });

export function ExpeditionPage(): ReactElement {
  return <RunPage id="expedition" runs={expeditions} runner="ship" {...{ opening, OwnRun, LaunchScreen }} />;
}
