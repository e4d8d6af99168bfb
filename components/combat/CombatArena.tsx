"use client";

import { useFrame, useThree } from "@react-three/fiber";
import { type ReactElement, useEffect } from "react";
import { PerspectiveCamera } from "three";
import { backdropShapeFor } from "@/components/space/pictures";
import { type CanvasQuality, PROFILES } from "@/components/space/quality";
import { SpaceCanvas, useNextFrame, useScene } from "@/components/space/SpaceCanvas";
import type { Canvas3dProps } from "@/components/space/With3d";
import { DuelScene } from "./arena/duel-scene";
import type { SceneProps } from "./arena/scene-props";
import { CombatAnimations } from "./CombatAnimations";

interface CombatArenaProps extends SceneProps {
  quality: CanvasQuality;
  /** The sky has loaded, so there is something worth showing. */
  onReady?: () => void;
}

/** The duel in 3D. It goes inside a canvas that its page owns, and takes over that canvas's camera. */
export function CombatArena(props: CombatArenaProps): ReactElement | null {
  const scene = useScene(DuelScene);
  return scene && <Duel {...props} scene={scene} />;
}

function Duel(props: CombatArenaProps & { scene: DuelScene }): ReactElement {
  const {
    scene,
    view,
    cue,
    nearSeat,
    layout,
    zone,
    farScheme,
    boss,
    zoomed,
    reducedMotion,
    quality,
    onReady,
  } = props;
  const { density, restMs } = PROFILES[quality];
  const shape = backdropShapeFor(layout.aspect);
  const invalidate = useThree((state) => state.invalidate);

  useEffect(
    () =>
      scene.enter(zone, shape, () => {
        onReady?.();
        invalidate();
      }),
    [scene, zone, shape, onReady, invalidate],
  );
  useEffect(
    () => scene.show(view, nearSeat, layout, { farScheme, boss }),
    [scene, view, nearSeat, layout, farScheme, boss],
  );
  useEffect(
    () => scene.setOptions({ zoomed, reducedMotion, density }),
    [scene, zoomed, reducedMotion, density],
  );
  useEffect(() => invalidate());

  useFrame(({ camera }) => {
    if (camera instanceof PerspectiveCamera) scene.update(camera, performance.now());
  });
  useNextFrame(() => (scene.busy ? 0 : restMs));

  return (
    <>
      <primitive object={scene} />
      <CombatAnimations scene={scene} view={view} cue={cue} />
    </>
  );
}

/** The duel in a canvas of its own. This file needs three.js, so it is loaded only when 3D is on. */
export function ArenaCanvas({
  onSlow,
  onContextLost,
  ...arena
}: CombatArenaProps & Canvas3dProps): ReactElement {
  return (
    <SpaceCanvas quality={arena.quality} onSlow={onSlow} onContextLost={onContextLost}>
      <CombatArena {...arena} />
    </SpaceCanvas>
  );
}
