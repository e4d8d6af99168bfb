"use client";

import { useFrame, useThree } from "@react-three/fiber";
import { type ReactElement, useCallback, useEffect } from "react";
import { PerspectiveCamera } from "three";
import { useStore } from "zustand";
import { type CanvasQuality, PROFILES } from "@/components/space/quality";
import { useNextFrame } from "@/components/space/SpaceCanvas";
import { useOwned } from "@/components/ui/use-owned";
import { nearestStation } from "@/lib/flight/sector";
import { span, yawOf } from "@/lib/flight/vector";
import type { Voyage } from "@/lib/stores/flight/voyage";
import { useReducedMotion } from "@/lib/stores/settings";
import { SectorScene } from "./sector-scene";

export interface SectorViewProps {
  voyage: Voyage;
  quality: CanvasQuality;
  /** The sky has loaded, so there is something worth showing. */
  onReady(): void;
}

const LONGEST_FRAME_SECONDS = 0.25;

function dispose(scene: SectorScene): void {
  scene.dispose();
}

/** The sector in 3D. While `hidden` it keeps all that it has loaded, so that flight goes on at once after a duel. */
export function SectorView(props: SectorViewProps & { hidden: boolean }): ReactElement | null {
  const renderer = useThree(({ gl }) => gl);
  const scene = useOwned(
    useCallback(() => new SectorScene(renderer), [renderer]),
    dispose,
  );
  const zone = useStore(props.voyage.store, ({ readout }) => readout.zone);
  const invalidate = useThree((state) => state.invalidate);
  const { onReady } = props;
  useEffect(
    () =>
      scene?.enterZone(zone, () => {
        onReady();
        invalidate();
      }),
    [scene, zone, onReady, invalidate],
  );
  return scene && !props.hidden ? <VisibleSector {...props} scene={scene} /> : null;
}

function VisibleSector({ voyage, quality, scene }: SectorViewProps & { scene: SectorScene }): ReactElement {
  const advance = useThree((state) => state.advance);
  const invalidate = useThree((state) => state.invalidate);
  const mode = useStore(voyage.store, (state) => state.mode);
  const ship = useStore(voyage.store, (state) => state.preview ?? state.ship);
  const calm = useReducedMotion();
  const turning = (mode === "docked" || mode === "hangar") && !calm;
  const { density, restMs } = PROFILES[quality];

  useEffect(() => void Object.assign(scene.pen, { density, flashes: !calm }), [scene, density, calm]);
  useEffect(() => {
    // Drawn in the voyage's own frame, so that the picture never trails the markers over it.
    if (mode === "flying") return voyage.watch(() => advance(performance.now()));
  }, [voyage, mode, advance]);
  useEffect(() => invalidate());

  useFrame(({ camera, size }, elapsed) => {
    if (!(camera instanceof PerspectiveCamera)) return;
    const { frame } = voyage;
    const { position, yaw } = frame.pose;
    const stationYaw = yawOf(span(position, nearestStation(position).position));
    const showroomYaw = mode === "docked" ? stationYaw : mode === "hangar" ? yaw : null;
    const seconds = turning || voyage.moving ? Math.min(elapsed, LONGEST_FRAME_SECONDS) : 0;
    scene.update(camera, { frame, ship, showroomYaw, seconds, aspect: size.width / size.height });
  });
  useNextFrame(() => (turning ? restMs : null));

  return <primitive object={scene} />;
}
