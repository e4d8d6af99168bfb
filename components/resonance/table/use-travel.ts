import { useLayoutEffect, useRef, type RefObject } from "react";
import { timeScaleOf, useReducedMotion, useSettings } from "@/lib/stores/settings";

const TRAVEL_MS = 340;
const EASING = "cubic-bezier(0.25, 0.9, 0.3, 1)";

export interface Entrance {
  transform: string;
  delayMs: number;
}

/**
 * Glides an element to each new `transform`, and in from `entrance` when it first appears.
 * Unlike a CSS transition, this survives React moving the element when the hand is sorted.
 */
export function useTravel(
  element: RefObject<HTMLElement | null>,
  transform: string,
  entrance: Entrance | null,
  held: boolean,
): void {
  const timeScale = useSettings(timeScaleOf);
  const reduced = useReducedMotion();
  const last = useRef<{ transform: string; animation?: Animation } | null>(null);

  useLayoutEffect(() => {
    const card = element.current;
    const before = last.current;
    if (!card || before?.transform === transform) return;
    const midway = before?.animation?.playState === "running";
    const from = midway ? getComputedStyle(card).transform : (before ?? entrance)?.transform;
    before?.animation?.cancel();
    last.current = { transform };
    if (!from || held || timeScale === 0) return;

    const delay = before ? 0 : (entrance?.delayMs ?? 0) * timeScale;
    const frames = [
      { transform: reduced ? transform : from, opacity: before ? 1 : 0 },
      { opacity: 1, offset: 0.2 },
      { transform },
    ];
    const duration = TRAVEL_MS * timeScale;
    last.current.animation = card.animate(frames, { duration, delay, easing: EASING, fill: "backwards" });
  });
}
