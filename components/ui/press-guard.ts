import { useEffect, useState } from "react";

const CONTROLS = "button, a, label, summary, input, select";

/** A finger's double tap. For a mouse the system decides, and says so in `detail`. */
export const DOUBLE_TAP_MS = 350;
const SAME_SPOT_PX = 16;

interface Press {
  control: Element | null;
  x: number;
  y: number;
  time: number;
}

function controlAt(target: EventTarget | null): Element | null {
  return target instanceof Element ? target.closest(CONTROLS) : null;
}

function pressOf({ target, clientX, clientY, timeStamp }: MouseEvent): Press {
  return { control: controlAt(target), x: clientX, y: clientY, time: timeStamp };
}

/**
 * Keeps a press from landing on what it was not aimed at, anywhere in the app. It drops:
 * - a tap on a control that appeared while the finger was down;
 * - the second half of a double press, if another control is there by then or this one has `data-once`;
 * - the repeats of a held Enter.
 *
 * Returns the way to stop.
 */
export function guardPresses(): () => void {
  let down: (Press & { isMouse: boolean }) | null = null;
  let last: Press | null = null;

  function onClick(event: MouseEvent): void {
    const start = down;
    // A key or a script has no pointer, and a label passes its own click on to its input.
    if (!start || event.detail === 0) return;
    down = null;
    const press = pressOf(event);
    const { control } = press;
    // A browser may move a tap to a control nearby, so only one that is now under the finger has appeared.
    const appeared =
      control !== start.control && control === controlAt(document.elementFromPoint(start.x, start.y));
    const isSecond = last !== null && (start.isMouse ? event.detail > 1 : isDoubleTap(last, start));
    const isUnwanted = isSecond && (control !== last?.control || control?.hasAttribute("data-once"));

    last = { ...start, control: isSecond && last ? last.control : start.control, time: press.time };
    if (control && (appeared || isUnwanted)) {
      event.preventDefault();
      event.stopPropagation();
    }
  }

  const listening = new AbortController();
  const options = { capture: true, signal: listening.signal };
  window.addEventListener(
    "pointerdown",
    (event) => (down = { ...pressOf(event), isMouse: event.pointerType === "mouse" }),
    options,
  );
  window.addEventListener("click", onClick, options);
  window.addEventListener(
    "keydown",
    (event) => event.repeat && event.key === "Enter" && controlAt(event.target) && event.preventDefault(),
    options,
  );
  return () => listening.abort();
}

function isDoubleTap(first: Press, second: Press): boolean {
  const distance = Math.hypot(second.x - first.x, second.y - first.y);
  return second.time - first.time < DOUBLE_TAP_MS && distance <= SAME_SPOT_PX;
}

/** Long enough for a slow second press, or for a press that was already on its way. */
const SETTLE_MS = 800;

/** True for a moment after mounting, and after each change of `key`: too soon for a press to be meant for it. */
export function useJustAppeared(key: string | null = null): boolean {
  const [settled, setSettled] = useState<string | null>();
  useEffect(() => {
    const timer = setTimeout(() => setSettled(key), SETTLE_MS);
    return () => clearTimeout(timer);
  }, [key]);
  return settled !== key;
}
