"use client";

import type { ReactElement } from "react";
import { Arena2d } from "@/components/combat/arena/Arena2d";
import { With3d } from "@/components/space/With3d";
import { onDemand } from "@/components/ui/on-demand";
import { useVoyage, useVoyageState } from "@/lib/stores/flight/voyage-context";
import { FlatSector } from "./FlatSector";
import { useShownDuel } from "./shown-duel";

const FlightCanvas = onDemand(async () => (await import("./scene/FlightCanvas")).default);

/** The picture behind everything: 3D where that works, and a chart where it is off, missing or lost. */
export function Viewport(): ReactElement {
  const voyage = useVoyage();
  return (
    <div aria-hidden className="pointer-events-none absolute inset-0">
      <With3d fallback={<Flat />}>{(canvas) => <FlightCanvas voyage={voyage} {...canvas} />}</With3d>
    </div>
  );
}

function Flat(): ReactElement | null {
  const duel = useShownDuel(({ scene }) => scene);
  const duelling = useVoyageState((state) => state.duelling);
  if (!duelling) return <FlatSector />;
  return duel && <Arena2d {...duel} />;
}
