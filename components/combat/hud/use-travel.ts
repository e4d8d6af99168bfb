import { useLayoutEffect, useRef, type RefObject } from "react";
import { timeScaleOf, useReducedMotion, useSettings } from "@/lib/stores/settings";

const TRAVEL_MS = 300;

/** Where each traveller stood when it was removed, kept only until the end of that render. */
const departures = new Map<string, DOMRect>();

interface Route {
  /** The name under which it leaves the screen. */
  as?: string;
  /** The name of an element that it takes over from, if that leaves in the same render. */
  after?: string;
  /** Otherwise, the `data-place` of the element that it comes out of. */
  from?: string;
}

/** Makes a card fly to its place from wherever it last was. */
export function useTravel<Target extends HTMLElement>({ as, after, from }: Route): RefObject<Target | null> {
  const ref = useRef<Target>(null);
  const still = useReducedMotion();

  useLayoutEffect(() => {
    const element = ref.current;
    const duration = TRAVEL_MS * timeScaleOf(useSettings.getState());
    if (!element || still || duration === 0) return;
    const start =
      (after ? departures.get(after) : null) ??
      (from ? document.querySelector(`[data-place="${from}"]`)?.getBoundingClientRect() : null);
    const flight = start?.width ? flyIn(element, start, duration) : null;
    return () => {
      if (as) {
        departures.set(as, element.getBoundingClientRect());
        queueMicrotask(() => departures.delete(as));
      }
      flight?.cancel();
    };
  }, [as, after, from, still]);
  return ref;
}

function flyIn(element: HTMLElement, from: DOMRect, duration: number): Animation {
  const to = element.getBoundingClientRect();
  const x = from.x + from.width / 2 - (to.x + to.width / 2);
  const y = from.y + from.height / 2 - (to.y + to.height / 2);
  return element.animate(
    { transform: [`translate(${x}px, ${y}px) scale(${from.width / to.width})`, "none"] },
    { duration, easing: "cubic-bezier(0.2, 0.8, 0.3, 1)" },
  );
}
