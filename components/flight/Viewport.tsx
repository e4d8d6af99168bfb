"use client";

import clsx from "clsx";
import dynamic from "next/dynamic";
import { type ReactElement, useCallback, useState } from "react";
import { Boundary } from "@/components/combat/arena/Boundary";
import { type CanvasQuality, chooseQuality, rendererName } from "@/components/space/quality";
import { useSettings } from "@/lib/stores/settings";
import { useDuelStage } from "./duel-stage";
import { FlatSector } from "./FlatSector";
import { useVoyage, useVoyageState } from "./voyage-context";

const FlightCanvas = dynamic(() => import("./scene/FlightCanvas"), { ssr: false });
const FlatStage = dynamic(async () => (await import("@/components/combat/arena/FlatStage")).FlatStage, {
  ssr: false,
});

/** The picture behind everything: 3D where that works, and a chart where it is off, missing or lost. */
export function Viewport(): ReactElement {
  const setting = useSettings(({ quality }) => quality);
  const [struggling, setStruggling] = useState(false);
  const onSlow = useCallback(() => setStruggling(true), []);
  const quality = setting === "off" ? setting : chooseQuality(setting, rendererName(), struggling);
  return (
    <div aria-hidden className="pointer-events-none absolute inset-0">
      {quality === "off" ? <Flat /> : <Deep key={quality} quality={quality} onSlow={onSlow} />}
    </div>
  );
}

function Flat(): ReactElement | null {
  const duel = useDuelStage(({ scene }) => scene);
  const duelling = useVoyageState((state) => state.duelling);
  if (!duelling) return <FlatSector />;
  return duel && <FlatStage {...duel} />;
}

function Deep({ quality, onSlow }: { quality: CanvasQuality; onSlow(): void }): ReactElement {
  const voyage = useVoyage();
  const [ready, setReady] = useState(false);
  const [broken, setBroken] = useState(false);
  const onReady = useCallback(() => setReady(true), []);
  const onBroken = useCallback(() => setBroken(true), []);
  if (broken) return <Flat />;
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
