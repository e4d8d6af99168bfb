"use client";

import clsx from "clsx";
import { type ReactElement, useCallback, useRef, useState } from "react";
import type { CanvasQuality } from "@/components/space/quality";
import { type QualityChoice, useQuality } from "@/components/space/use-quality";
import { onDemand } from "@/components/ui/on-demand";
import { useReducedMotion } from "@/lib/stores/settings";
import { Boundary } from "./Boundary";
import { FlatStage } from "./FlatStage";
import { FloatingNumbers } from "./FloatingNumbers";
import type { SceneProps } from "./scene-props";
import { type ElementRef, useFrameShape } from "./use-frame-shape";

const ArenaCanvas = onDemand(async () => (await import("./ArenaCanvas")).default);

interface ArenaStageProps extends Omit<SceneProps, "frame" | "reducedMotion"> {
  /** Empty elements in the page's layout. Each ship is fitted inside its own. */
  nearBerth: ElementRef;
  farBerth: ElementRef;
}

/** The picture behind the HUD: 3D where that works, and 2D where it is off, missing, lost or still loading. */
export function ArenaStage({ nearBerth, farBerth, ...duel }: ArenaStageProps): ReactElement {
  const stage = useRef<HTMLDivElement>(null);
  const frame = useFrameShape(stage, nearBerth, farBerth);
  const reducedMotion = useReducedMotion();
  const scene = frame && { ...duel, frame, reducedMotion };
  return (
    <div ref={stage} aria-hidden className="pointer-events-none absolute inset-0 overflow-clip">
      {scene && <Scene {...scene} />}
      {scene && <FloatingNumbers {...scene} />}
    </div>
  );
}

function Scene(scene: SceneProps): ReactElement {
  const { quality, ...reports } = useQuality();
  if (quality === "off") return <FlatStage {...scene} />;
  return <DeepStage key={quality} scene={scene} quality={quality} {...reports} />;
}

interface DeepStageProps extends QualityChoice {
  scene: SceneProps;
  quality: CanvasQuality;
}

function DeepStage({ scene, quality, onSlow, onBroken }: DeepStageProps): ReactElement {
  const [ready, setReady] = useState(false);
  const onReady = useCallback(() => setReady(true), []);
  return (
    <>
      {!ready && <FlatStage {...scene} />}
      <div
        data-stage={ready ? quality : undefined}
        className={clsx("absolute inset-0", !ready && "invisible")}
      >
        <Boundary onError={onBroken}>
          <ArenaCanvas {...scene} {...{ quality, onSlow, onReady }} onContextLost={onBroken} />
        </Boundary>
      </div>
    </>
  );
}
