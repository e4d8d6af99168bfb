"use client";

import { useThree } from "@react-three/fiber";
import { type ComponentProps, type ReactElement } from "react";
import type { SceneProps } from "@/components/combat/arena/scene-props";
import { type CanvasQuality } from "@/components/space/quality";
import { SpaceCanvas } from "@/components/space/SpaceCanvas";
import { onDemand } from "@/components/ui/on-demand";
import { useDuelStage } from "../duel-stage";
import { SectorView, type SectorViewProps } from "./SectorView";

const CombatArena = onDemand(async () => (await import("@/components/combat/CombatArena")).CombatArena);

type FlightCanvasProps = SectorViewProps & Omit<ComponentProps<typeof SpaceCanvas>, "children">;

/** The page's one canvas: the sector, or a duel in its place. All that needs three.js is behind this file. */
export default function FlightCanvas({ onSlow, onContextLost, ...view }: FlightCanvasProps): ReactElement {
  return (
    <SpaceCanvas quality={view.quality} onSlow={onSlow} onContextLost={onContextLost}>
      <Scenes {...view} />
    </SpaceCanvas>
  );
}

function Scenes(view: SectorViewProps): ReactElement {
  const duel = useDuelStage(({ scene }) => scene);
  return (
    <>
      <SectorView {...view} hidden={duel !== null} />
      {duel && <Arena scene={duel} quality={view.quality} />}
    </>
  );
}

function Arena({ scene, quality }: { scene: SceneProps; quality: CanvasQuality }): ReactElement {
  const invalidate = useThree((state) => state.invalidate);
  return <CombatArena {...scene} quality={quality} onReady={invalidate} />;
}
