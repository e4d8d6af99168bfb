import { useEffect, useRef, type DOMAttributes } from "react";

const HOLD_MS = 420;
const SLOP_PX = 10;

/** Handlers that call back when a finger rests on an element, and swallow the click that would follow. */
export function useLongPress(onLongPress: () => void): DOMAttributes<HTMLElement> {
  const press = useRef<{ x: number; y: number; timer: number; fired: boolean } | null>(null);
  const cancel = (): void => window.clearTimeout(press.current?.timer);
  useEffect(() => cancel, []);

  return {
    onPointerDown({ pointerType, clientX, clientY }) {
      cancel();
      press.current = null;
      if (pointerType === "mouse") return;
      const timer = window.setTimeout(() => {
        if (press.current) press.current.fired = true;
        onLongPress();
      }, HOLD_MS);
      press.current = { x: clientX, y: clientY, timer, fired: false };
    },
    onPointerMove({ clientX, clientY }) {
      if (press.current && Math.hypot(clientX - press.current.x, clientY - press.current.y) > SLOP_PX)
        cancel();
    },
    onPointerUp: cancel,
    onPointerCancel: cancel,
    onContextMenu(event) {
      if (press.current) event.preventDefault();
    },
    onClickCapture(event) {
      if (!press.current?.fired) return;
      press.current = null;
      event.preventDefault();
      event.stopPropagation();
    },
  };
}
