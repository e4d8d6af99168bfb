"use client";

import { type ReactElement, useRef } from "react";
import { With3d } from "@/components/space/With3d";
import { onDemand } from "@/components/ui/on-demand";
import { useReducedMotion } from "@/lib/stores/settings";
import { FlatStage } from "./FlatStage";
import { FloatingNumbers } from "./FloatingNumbers";
import type { SceneProps } from "./scene-props";
import { type ElementRef, useFrameShape } from "./use-frame-shape";

const ArenaCanvas = onDemand(async () => (await import("../CombatArena")).ArenaCanvas);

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
  const flat = scene && <FlatStage {...scene} />;
  return (
    <div ref={stage} aria-hidden className="pointer-events-none absolute inset-0 overflow-clip">
      {scene && (
        <With3d fallback={flat} loading={flat}>
          {(canvas) => <ArenaCanvas {...scene} {...canvas} />}
        </With3d>
      )}
      {scene && <FloatingNumbers {...scene} />}
    </div>
  );
}
