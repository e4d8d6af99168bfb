import { useRef, useState, type PointerEvent } from "react";

/** In pixels. A shorter movement is still a press. */
const SLACK = 10;

export interface Offset {
  x: number;
  y: number;
}

interface Drag {
  /** Null unless a drag is under way. */
  offset: Offset | null;
  start: (event: PointerEvent) => void;
  /** Whether the click now arriving only ends a drag. */
  endsDrag: () => boolean;
}

/** The table needs only how far a card was moved. dnd-kit, which the other screens use, would cost it 14 KB of script. */
export function useDrag(onDrop: (offset: Offset) => void): Drag {
  const [offset, setOffset] = useState<Offset | null>(null);
  const dragged = useRef(false);
  const start = ({ clientX, clientY, pointerId, button, isPrimary }: PointerEvent): void => {
    if (!isPrimary || button !== 0) return;
    const over = new AbortController();
    const follow = (event: globalThis.PointerEvent): void => {
      if (event.pointerId !== pointerId) return;
      const moved = { x: event.clientX - clientX, y: event.clientY - clientY };
      dragged.current ||= Math.hypot(moved.x, moved.y) > SLACK;
      if (event.type === "pointermove") return setOffset(dragged.current ? moved : null);
      over.abort();
      setOffset(null);
      if (dragged.current && event.type === "pointerup") onDrop(moved);
      // The click, if there is one, comes before this.
      setTimeout(() => (dragged.current = false));
    };
    for (const type of ["pointermove", "pointerup", "pointercancel"] as const)
      addEventListener(type, follow, { signal: over.signal });
  };
  return { offset, start, endsDrag: () => dragged.current };
}
