import { useRef, useState, type DOMAttributes } from "react";

/** In pixels from where the pointer went down. */
export interface Offset {
  x: number;
  y: number;
}

const SLOP_PX = 10;

/** How far an element is being dragged, or null, and the handlers for it. A drag is not also a click. */
export function useDrag(
  enabled: boolean,
  onDrop: (offset: Offset) => void,
): [Offset | null, Pick<Required<DOMAttributes<HTMLElement>>, DragHandler>] {
  const press = useRef<(Offset & { pointerId: number }) | null>(null);
  const dragged = useRef<Offset | null>(null);
  const [offset, setOffset] = useState<Offset | null>(null);
  const release = (): void => {
    press.current = null;
    setOffset(null);
  };

  return [
    offset,
    {
      onPointerDown({ clientX: x, clientY: y, pointerId, button, currentTarget }) {
        dragged.current = null;
        if (!enabled || button !== 0) return;
        press.current = { x, y, pointerId };
        currentTarget.setPointerCapture(pointerId);
      },
      onPointerMove({ clientX, clientY, pointerId }) {
        if (press.current?.pointerId !== pointerId) return;
        const moved = { x: clientX - press.current.x, y: clientY - press.current.y };
        if (!dragged.current && Math.hypot(moved.x, moved.y) < SLOP_PX) return;
        dragged.current = moved;
        setOffset(moved);
      },
      onPointerUp() {
        if (press.current && dragged.current) onDrop(dragged.current);
        release();
      },
      onPointerCancel: release,
      onClickCapture(event) {
        // A click from the keyboard has no count, and follows no drag.
        if (dragged.current && event.detail > 0) event.stopPropagation();
      },
    },
  ];
}

type DragHandler = "onPointerDown" | "onPointerMove" | "onPointerUp" | "onPointerCancel" | "onClickCapture";
