"use client";

import clsx from "clsx";
import { type ReactElement, useCallback, useState } from "react";
import { Boundary } from "@/components/combat/arena/Boundary";
import type { CanvasQuality } from "@/components/space/quality";
import { type QualityChoice, useQuality } from "@/components/space/use-quality";
import { onDemand } from "@/components/ui/on-demand";
import { useDuelStage } from "./duel-stage";
import { FlatSector } from "./FlatSector";
import { useVoyage, useVoyageState } from "./voyage-context";

const FlightCanvas = onDemand(async () => (await import("./scene/FlightCanvas")).default);
const FlatStage = onDemand(async () => (await import("@/components/combat/arena/FlatStage")).FlatStage);

/** The picture behind everything: 3D where that works, and a chart where it is off, missing or lost. */
export function Viewport(): ReactElement {
  const { quality, ...reports } = useQuality();
  return (
    <div aria-hidden className="pointer-events-none absolute inset-0">
      {quality === "off" ? <Flat /> : <Deep key={quality} quality={quality} {...reports} />}
    </div>
  );
}

function Flat(): ReactElement | null {
  const duel = useDuelStage(({ scene }) => scene);
  const duelling = useVoyageState((state) => state.duelling);
  if (!duelling) return <FlatSector />;
  return duel && <FlatStage {...duel} />;
}

function Deep({ quality, onSlow, onBroken }: QualityChoice & { quality: CanvasQuality }): ReactElement {
  const voyage = useVoyage();
  const [ready, setReady] = useState(false);
  const onReady = useCallback(() => setReady(true), []);
  return (
    <div
      data-stage={ready ? quality : undefined}
      className={clsx("absolute inset-0", ready ? "animate-fade-in" : "invisible")}
    >
      <Boundary onError={onBroken}>
        <FlightCanvas {...{ voyage, quality, onSlow, onReady }} onContextLost={onBroken} />
      </Boundary>
    </div>
  );
}
