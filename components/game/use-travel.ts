import { useLayoutEffect, useRef, type RefObject } from "react";
import { timeScaleOf, useReducedMotion, useSettings } from "@/lib/stores/settings";

const TRAVEL_MS = 340;
const EASING = "cubic-bezier(0.25, 0.9, 0.3, 1)";

interface Entrance {
  transform: string;
  delayMs?: number;
  fade?: boolean;
}

/**
 * Glides an element to each new `transform`, and in from where `enter` says when it first appears.
 * Unlike a CSS transition, this survives React moving the element when the hand is sorted.
 */
export function useTravel(
  element: RefObject<HTMLElement | null>,
  transform: string,
  enter: (element: HTMLElement) => Entrance | null,
  held = false,
): void {
  const timeScale = useSettings(timeScaleOf);
  const reduced = useReducedMotion();
  const last = useRef<{ transform: string; animation?: Animation } | null>(null);

  useLayoutEffect(() => {
    const card = element.current;
    const before = last.current;
    if (!card || before?.transform === transform) return;
    const entrance = before ? null : enter(card);
    const midway = before?.animation?.playState === "running";
    const from = midway ? getComputedStyle(card).transform : (before ?? entrance)?.transform;
    before?.animation?.cancel();
    last.current = { transform };
    if (!from || held || timeScale === 0) return;

    const delay = (entrance?.delayMs ?? 0) * timeScale;
    const frames = [
      { transform: reduced ? transform : from, opacity: entrance?.fade ? 0 : 1 },
      { opacity: 1, offset: 0.2 },
      { transform },
    ];
    const duration = TRAVEL_MS * timeScale;
    last.current.animation = card.animate(frames, { duration, delay, easing: EASING, fill: "backwards" });
  });
}

/** Where each element stood when it was removed, kept only until the end of that render. */
const departures = new Map<string, DOMRect>();

interface Route {
  /** The name under which it leaves the screen. */
  as?: string;
  /** The name of an element that it takes over from, if that leaves in the same render. */
  after?: string;
  /** Otherwise, the `data-place` of the element that it comes out of. */
  from?: string;
}

/** `useTravel` for a card in the page's flow, which flies to its place from wherever it last was. */
export function useFlyIn<Target extends HTMLElement>({ as, after, from }: Route): RefObject<Target | null> {
  const ref = useRef<Target>(null);
  useTravel(ref, "none", (element) => {
    const start =
      departures.get(after ?? "") ??
      (from && document.querySelector(`[data-place="${from}"]`)?.getBoundingClientRect());
    if (!start || start.width === 0) return null;
    const end = element.getBoundingClientRect();
    const x = start.x + start.width / 2 - (end.x + end.width / 2);
    const y = start.y + start.height / 2 - (end.y + end.height / 2);
    return { transform: `translate(${x}px, ${y}px) scale(${start.width / end.width})` };
  });
  useLayoutEffect(() => {
    const element = ref.current;
    if (!element || !as) return;
    return () => {
      departures.set(as, element.getBoundingClientRect());
      queueMicrotask(() => departures.delete(as));
    };
  }, [as]);
  return ref;
}
