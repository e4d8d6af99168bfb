"use client";

import { type ReactElement, useEffect } from "react";
import { onDemand } from "@/components/ui/on-demand";
import { useLoaded } from "@/components/ui/use-loaded";
import { accept, type Result } from "@/lib/engine/core/result";
import { loadCurrentGame } from "@/lib/storage/games";
import { useVoyageState } from "@/lib/stores/flight/voyage-context";
import { useImportCount } from "@/lib/stores/imports";
import { DUEL_SLOT } from "./duel-slot";

const HostileDuel = onDemand(async () => (await import("./HostileDuel")).HostileDuel);

async function findDuel(): Promise<Result<boolean>> {
  return accept((await loadCurrentGame(DUEL_SLOT)) !== null);
}

/** Loads the duel's code only once there is a hostile to fight, or a saved duel to go back to. */
export function Encounters(): ReactElement | null {
  const saved = useLoaded(findDuel, useImportCount());
  const needed = useVoyageState(({ engaging, duelling }) => engaging !== null || duelling);
  const hunted = useVoyageState(({ readout }) => readout.hunter !== null);
  useEffect(() => {
    if (hunted) void import("./HostileDuel").catch(() => undefined);
  }, [hunted]);
  return needed || (saved?.ok && saved.value) ? <HostileDuel /> : null;
}
