"use client";

import { useFrame, useThree } from "@react-three/fiber";
import { useEffect, useState, type ReactElement } from "react";
import { PerspectiveCamera } from "three";
import type { ZoneId } from "@/components/space/pictures";
import { SpaceCanvas, useScene } from "@/components/space/SpaceCanvas";
import type { Canvas3dProps } from "@/components/space/With3d";
import type { MapPicture } from "./geometry";
import { MapScene } from "./scene";

interface MapCanvasProps extends Omit<Canvas3dProps, "onSlow"> {
  picture: MapPicture;
  zone: ZoneId;
  /** Whether this has taken over from the 2D picture. */
  onShown: (shown: boolean) => void;
}

/** The entry to all that needs three.js, so that it loads only when 3D is on. */
export default function MapCanvas({ quality, onContextLost, ...scene }: MapCanvasProps): ReactElement {
  return (
    <SpaceCanvas {...{ quality, onContextLost }}>
      <Scene {...scene} />
    </SpaceCanvas>
  );
}

type SceneProps = Omit<MapCanvasProps, "quality" | "onContextLost">;

function Scene({ picture, zone, onReady, onShown }: SceneProps): ReactElement | null {
  const scene = useScene(MapScene);
  const invalidate = useThree((state) => state.invalidate);
  const [ready, setReady] = useState(false);

  useEffect(() => scene?.sky.enter(zone, () => setReady(true)), [scene, zone]);
  useEffect(() => {
    if (!ready) return;
    onReady();
    onShown(true);
    return () => onShown(false);
  }, [ready, onReady, onShown]);
  useEffect(() => invalidate(), [invalidate, picture, ready]);
  useFrame(({ camera, gl }) => {
    if (camera instanceof PerspectiveCamera)
      scene?.draw(camera, gl.domElement.getBoundingClientRect(), picture);
  });
  return scene && ready ? <primitive object={scene} /> : null;
}
