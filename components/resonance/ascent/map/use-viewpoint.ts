import { useEffect, useRef, useState, type DOMAttributes } from "react";
import type { CellId } from "@/lib/engine/resonance/ascent/cells";
import { useMotionScale, useReducedMotion } from "@/lib/stores/settings";
import type { Point } from "../../tesseract/shapes";
import { MAP_POSE, type Viewpoint } from "./geometry";

const RADIANS_PER_PIXEL = 0.008;
const MOST_LEAN = 0.8;
const RETURN_MS = 450;

/** A move to a neighbour, and how long it takes. */
export interface Journey {
  cell: CellId;
  ms: number;
}

/** Runs from 0 to 1, gently at both ends, each time that it is given a duration. It is 0 without one. */
function useProgress(ms: number | null): number {
  const [progress, setProgress] = useState(0);
  useEffect(() => {
    if (ms === null) return;
    const start = performance.now();
    let frame = requestAnimationFrame(function tick() {
      const share = ms > 0 ? Math.min(1, (performance.now() - start) / ms) : 1;
      setProgress(share * share * (3 - 2 * share));
      if (share < 1) frame = requestAnimationFrame(tick);
    });
    return () => {
      cancelAnimationFrame(frame);
      setProgress(0);
    };
  }, [ms]);
  return progress;
}

/** The map's viewpoint, and the handlers of a drag that looks round it. It swings back when let go, so no marker stays hidden. */
export function useViewpoint(centre: CellId, journey?: Journey): [Viewpoint, DOMAttributes<HTMLElement>] {
  const pressedAt = useRef<Point | null>(null);
  const [drag, setDrag] = useState({ x: 0, y: 0, held: true });
  const returnMs = RETURN_MS * useMotionScale();
  const returned = useProgress(drag.held ? null : returnMs);
  const still = useReducedMotion();
  const progress = useProgress(journey && !still ? journey.ms : null);

  const lean = (pixels: number): number =>
    MOST_LEAN * Math.tanh((pixels * RADIANS_PER_PIXEL) / MOST_LEAN) * (1 - returned);
  const pose = { ...MAP_POSE, yaw: MAP_POSE.yaw - lean(drag.x), pitch: MAP_POSE.pitch + lean(drag.y) };
  const handlers: DOMAttributes<HTMLElement> = {
    onPointerDown({ button, target, currentTarget, pointerId, clientX, clientY }) {
      if (button !== 0 || target !== currentTarget) return;
      currentTarget.setPointerCapture(pointerId);
      pressedAt.current = { x: clientX, y: clientY };
    },
    onPointerMove({ clientX, clientY }) {
      const from = pressedAt.current;
      if (from) setDrag({ x: clientX - from.x, y: clientY - from.y, held: true });
    },
    onLostPointerCapture() {
      pressedAt.current = null;
      setDrag({ ...drag, held: false });
    },
  };
  return [{ centre, pose, travel: journey && { cell: journey.cell, progress } }, handlers];
}
