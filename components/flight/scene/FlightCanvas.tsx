"use client";

import { useThree } from "@react-three/fiber";
import { type ReactElement, useState } from "react";
import { useStore } from "zustand";
import type { SceneProps } from "@/components/combat/arena/scene-props";
import { type CanvasQuality } from "@/components/space/quality";
import { SpaceCanvas } from "@/components/space/SpaceCanvas";
import type { Canvas3dProps } from "@/components/space/With3d";
import { onDemand } from "@/components/ui/on-demand";
import { useDuelStage } from "../duel-stage";
import { SectorView, type SectorViewProps } from "./SectorView";

const CombatArena = onDemand(async () => (await import("@/components/combat/CombatArena")).CombatArena);

/** Steering needs quick frames more than a sharp picture, so slow flight on `low` lowers its resolution. */
const RESOLUTION = { step: 0.225, least: 0.55 };

/** The page's one canvas: the sector, or a duel in its place. All that needs three.js is behind this file. */
export default function FlightCanvas({
  onSlow,
  onContextLost,
  ...view
}: SectorViewProps & Canvas3dProps): ReactElement {
  const { voyage, quality } = view;
  const duel = useDuelStage(({ scene }) => scene);
  const flying = useStore(voyage.store, ({ mode }) => mode === "flying") && !duel;
  const [resolution, setResolution] = useState(1);
  const lowerResolution = (): void => setResolution(Math.max(RESOLUTION.least, resolution - RESOLUTION.step));
  const lowerQuality = flying || duel ? onSlow : undefined;
  return (
    <SpaceCanvas
      quality={quality}
      resolution={flying ? resolution : 1}
      onSlow={flying && quality === "low" ? lowerResolution : lowerQuality}
      onContextLost={onContextLost}
    >
      <SectorView {...view} hidden={duel !== null} />
      {duel && <Arena scene={duel} quality={quality} />}
    </SpaceCanvas>
  );
}

function Arena({ scene, quality }: { scene: SceneProps; quality: CanvasQuality }): ReactElement {
  const invalidate = useThree((state) => state.invalidate);
  return <CombatArena {...scene} quality={quality} onReady={invalidate} />;
}
