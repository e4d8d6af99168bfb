"use client";

import { useFrame, useThree } from "@react-three/fiber";
import { type ReactElement, useEffect, useState } from "react";
import { PerspectiveCamera } from "three";
import { useStore } from "zustand";
import { CombatArena } from "@/components/combat/CombatArena";
import { type CanvasQuality, PROFILES } from "@/components/space/quality";
import { SpaceCanvas, useNextFrame, useScene } from "@/components/space/SpaceCanvas";
import type { Canvas3dProps } from "@/components/space/With3d";
import { nearestStation } from "@/lib/flight/sector";
import { span, yawOf } from "@/lib/flight/vector";
import type { Voyage } from "@/lib/stores/flight/voyage";
import { useReducedMotion } from "@/lib/stores/settings";
import { useShownDuel } from "../shown-duel";
import { SectorScene } from "./sector-scene";

/** Steering needs quick frames more than a sharp picture, so slow flight on `low` lowers its resolution. */
const RESOLUTION = { step: 0.225, least: 0.55 };

/** The page's one canvas: the sector, or a duel in its place. All that needs three.js is behind this file. */
export default function FlightCanvas({
  onSlow,
  onContextLost,
  ...view
}: SectorViewProps & Canvas3dProps): ReactElement {
  const { voyage, quality } = view;
  const duel = useShownDuel(({ scene }) => scene);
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
      {duel && <CombatArena {...duel} quality={quality} />}
    </SpaceCanvas>
  );
}

interface SectorViewProps {
  voyage: Voyage;
  quality: CanvasQuality;
  /** The sky has loaded, so there is something worth showing. */
  onReady(): void;
}

const LONGEST_FRAME_SECONDS = 0.25;

/** The sector in 3D. While `hidden` it keeps all that it has loaded, so that flight goes on at once after a duel. */
function SectorView(props: SectorViewProps & { hidden: boolean }): ReactElement | null {
  const scene = useScene(SectorScene);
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
  const reducedMotion = useReducedMotion();
  const turning = (mode === "docked" || mode === "hangar") && !reducedMotion;
  const { density, restMs } = PROFILES[quality];

  useEffect(
    () => void Object.assign(scene.pen, { density, flashes: !reducedMotion }),
    [scene, density, reducedMotion],
  );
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
