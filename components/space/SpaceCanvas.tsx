"use client";

import { Canvas, useFrame, useThree } from "@react-three/fiber";
import { type ReactElement, type ReactNode, useEffect, useState, useSyncExternalStore } from "react";
import { type CanvasQuality, createFrameJudge, pixelRatioFor, PROFILES } from "./quality";

interface Reports {
  /** Frames are coming too slowly for `high`. */
  onSlow(): void;
  onContextLost(): void;
}

interface SpaceCanvasProps extends Reports {
  /** Antialiasing is fixed when a context is made, so give each quality its own `key`. */
  quality: CanvasQuality;
  children: ReactNode;
}

function Watch({ onSlow, onContextLost }: Reports): null {
  const canvas = useThree(({ gl }) => gl.domElement);
  const [isSlow] = useState(createFrameJudge);
  useFrame((_, seconds) => {
    if (isSlow(seconds * 1000)) onSlow();
  });
  useEffect(() => {
    canvas.addEventListener("webglcontextlost", onContextLost);
    return () => canvas.removeEventListener("webglcontextlost", onContextLost);
  }, [canvas, onContextLost]);
  return null;
}

function watchWindowSize(onChange: () => void): () => void {
  window.addEventListener("resize", onChange);
  return () => window.removeEventListener("resize", onChange);
}

/** A canvas for any scene in space. It draws only when the scene asks for a frame. */
export function SpaceCanvas({ quality, children, ...reports }: SpaceCanvasProps): ReactElement {
  const { antialias } = PROFILES[quality];
  const pixelRatio = useSyncExternalStore(
    watchWindowSize,
    () => pixelRatioFor(quality, innerWidth * innerHeight, devicePixelRatio),
    () => 1,
  );
  return (
    <Canvas
      flat
      frameloop="demand"
      dpr={pixelRatio}
      gl={{ antialias, alpha: false }}
      style={{ pointerEvents: "none" }}
    >
      <Watch {...reports} />
      {children}
    </Canvas>
  );
}
