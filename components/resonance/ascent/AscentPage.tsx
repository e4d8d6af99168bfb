"use client";

import type { ReactElement } from "react";
import { RunPage } from "@/components/game/run/RunPage";
import { onDemand } from "@/components/ui/on-demand";
import { LoadingScreen } from "@/components/ui/Placeholder";
import { ascents } from "@/lib/stores/resonance/ascents";
import { LaunchScreen } from "./LaunchScreen";

const opening = <LoadingScreen title="Ascent" label="Unfolding the tesseract" />;
const OwnRun = onDemand(async () => (await import("./OwnRun")).OwnRun, { loading: () => opening });

export function AscentPage(): ReactElement {
  return <RunPage id="ascent" runs={ascents} runner="faction" {...{ opening, OwnRun, LaunchScreen }} />;
}
