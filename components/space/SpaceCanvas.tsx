"use client";

import { PerformanceMonitor } from "@react-three/drei";
import { Canvas, type CanvasProps, useFrame, useThree } from "@react-three/fiber";
import { type ReactElement, useCallback, useEffect, useRef, useSyncExternalStore } from "react";
import type { Object3D, WebGLRenderer } from "three";
import { useOwned } from "@/components/ui/use-owned";
import { type CanvasQuality, pixelRatioFor, PROFILES } from "./quality";

/** The monitor counts the frames at both ends of a quarter second, so this is a true 25 a second. */
const SLOW_FPS = 29;

interface SpaceCanvasProps extends Pick<CanvasProps, "children" | "dpr" | "performance"> {
  quality: CanvasQuality;
  /** The share of the quality's full resolution to draw at. */
  resolution?: number;
  /** Pass it only while the scene draws every frame: a pause between frames would count as a slow one. */
  onSlow?: () => void;
  onContextLost(): void;
}

function ContextLoss({ onContextLost }: Pick<SpaceCanvasProps, "onContextLost">): null {
  const canvas = useThree(({ gl }) => gl.domElement);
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
export function SpaceCanvas(props: SpaceCanvasProps): ReactElement {
  const { quality, resolution = 1, onSlow, onContextLost, children, ...canvas } = props;
  const pixelRatio = useSyncExternalStore(
    watchWindowSize,
    () => pixelRatioFor(quality, innerWidth * innerHeight, devicePixelRatio),
    () => 1,
  );
  return (
    <Canvas
      flat
      resize={{ scroll: false }}
      frameloop="demand"
      dpr={pixelRatio * resolution}
      gl={{ antialias: PROFILES[quality].antialias, alpha: false }}
      style={{ pointerEvents: "none" }}
      {...canvas}
    >
      <ContextLoss onContextLost={onContextLost} />
      {onSlow && <PerformanceMonitor iterations={6} bounds={() => [SLOW_FPS, Infinity]} onDecline={onSlow} />}
      {children}
    </Canvas>
  );
}

/** After each frame, asks for the next in as many milliseconds as `delay` gives, or not at all for null. */
export function useNextFrame(delay: () => number | null): void {
  const timer = useRef<number>(undefined);
  useEffect(() => () => clearTimeout(timer.current), []);
  useFrame(({ invalidate }) => {
    clearTimeout(timer.current);
    const ms = delay();
    if (ms === 0) invalidate();
    else if (ms !== null) timer.current = window.setTimeout(() => invalidate(), ms);
  });
}

const dispose = (scene: Object3D): void => scene.dispose();

/** A scene for this canvas, which is disposed when the component leaves. Null until it has mounted. */
export function useScene<Scene extends Object3D>(
  Scene: new (renderer: WebGLRenderer) => Scene,
): Scene | null {
  const renderer = useThree(({ gl }) => gl);
  const create = useCallback(() => new Scene(renderer), [Scene, renderer]);
  return useOwned(create, dispose);
}
