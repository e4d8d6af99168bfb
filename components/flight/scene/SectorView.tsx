"use client";

import { useFrame, useThree } from "@react-three/fiber";
import { type ReactElement, useCallback, useEffect, useRef, useState } from "react";
import { PerspectiveCamera } from "three";
import { useStore } from "zustand";
import { type CanvasQuality, pixelRatioFor, PROFILES } from "@/components/space/quality";
import { useOwned } from "@/components/ui/use-owned";
import { nearestStation } from "@/lib/flight/sector";
import { span, yawOf } from "@/lib/flight/vector";
import type { Voyage } from "@/lib/stores/flight/voyage";
import { useReducedMotion } from "@/lib/stores/settings";
import { Governor } from "./governor";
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
  const [governor] = useState(() => new Governor());
  const { onReady } = props;
  useEffect(
    () =>
      scene?.enterZone(zone, () => {
        onReady();
        invalidate();
      }),
    [scene, zone, onReady, invalidate],
  );
  return scene && !props.hidden ? <Showing {...props} scene={scene} governor={governor} /> : null;
}

interface ShowingProps extends SectorViewProps {
  scene: SectorScene;
  governor: Governor;
}

function Showing({ voyage, quality, scene, governor }: ShowingProps): ReactElement {
  const getCanvas = useThree((state) => state.get);
  const invalidate = useThree((state) => state.invalidate);
  const mode = useStore(voyage.store, (state) => state.mode);
  const ship = useStore(voyage.store, (state) => state.preview ?? state.ship);
  const calm = useReducedMotion();
  const { density, restMs } = PROFILES[quality];
  const rest = useRef<number>(undefined);

  useEffect(() => void Object.assign(scene.pen, { density, flashes: !calm }), [scene, density, calm]);
  useEffect(() => {
    if (mode !== "flying") return;
    const sharpen = (share: number): void => {
      const ratio = pixelRatioFor(quality, innerWidth * innerHeight, devicePixelRatio) * share;
      if (getCanvas().viewport.dpr !== ratio) getCanvas().setDpr(ratio);
    };
    // Drawn in the voyage's own frame, so that the picture never trails the markers over it.
    const stop = voyage.watch(({ seconds }) => {
      if (quality === "low") sharpen(governor.afterFrame(seconds));
      getCanvas().advance(performance.now());
    });
    return () => {
      stop();
      sharpen(1);
    };
  }, [voyage, mode, quality, governor, getCanvas]);
  useEffect(() => invalidate());
  useEffect(() => () => clearTimeout(rest.current), []);

  useFrame(({ camera, size }, elapsed) => {
    if (!(camera instanceof PerspectiveCamera)) return;
    const { frame } = voyage;
    const { position, yaw } = frame.pose;
    const stationYaw = yawOf(span(position, nearestStation(position).position));
    const showroomYaw = mode === "docked" ? stationYaw : mode === "hangar" ? yaw : null;
    const turning = showroomYaw !== null && !calm;
    const seconds = turning || voyage.moving ? Math.min(elapsed, LONGEST_FRAME_SECONDS) : 0;
    scene.update(camera, { frame, ship, showroomYaw, seconds, aspect: size.width / size.height });

    clearTimeout(rest.current);
    if (turning && restMs === 0) invalidate();
    else if (turning) rest.current = window.setTimeout(() => invalidate(), restMs);
  });

  return <primitive object={scene} />;
}
