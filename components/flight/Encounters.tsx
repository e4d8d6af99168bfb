"use client";

import { type ReactElement, useCallback, useEffect } from "react";
import { onDemand } from "@/components/ui/on-demand";
import { useLoaded } from "@/components/ui/use-loaded";
import { accept } from "@/lib/engine/core/result";
import { loadCurrentGame } from "@/lib/storage/games";
import { DUEL_SLOT } from "./duel-slot";
import { useVoyageState } from "./voyage-context";

const HostileDuel = onDemand(async () => (await import("./HostileDuel")).HostileDuel);

/** Loads the duel's code only once there is a hostile to fight, or a saved duel to go back to. */
export function Encounters(): ReactElement | null {
  const saved = useLoaded(useCallback(async () => accept(await loadCurrentGame(DUEL_SLOT)), []));
  const needed = useVoyageState(({ engaging, duelling }) => engaging !== null || duelling);
  const hunted = useVoyageState(({ readout }) => readout.hunter !== null);
  useEffect(() => {
    if (hunted) void import("./HostileDuel").catch(() => undefined);
  }, [hunted]);
  return needed || (saved?.ok && saved.value) ? <HostileDuel /> : null;
}
