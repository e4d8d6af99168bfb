import { useRef, type DOMAttributes, type PointerEvent } from "react";
import type { CardId } from "@/lib/engine/resonance/cards";
import type { TesseractController } from "./controller";
import { HOME_POSE, type Pose } from "./projection";

const RADIANS_PER_PIXEL = 0.009;
const KEY_STEP = Math.PI / 24;
/** A press that travels further is a drag, and picks nothing. */
const TAP_SLOP = 6;

const KEY_MOVES: Record<string, Partial<Pose>> = {
  ArrowLeft: { yaw: KEY_STEP },
  ArrowRight: { yaw: -KEY_STEP },
  ArrowUp: { pitch: -KEY_STEP },
  ArrowDown: { pitch: KEY_STEP },
  PageUp: { turn: KEY_STEP },
  PageDown: { turn: -KEY_STEP },
};

/** Dragging and the arrow keys orbit; with Shift or a second finger they turn through the fourth dimension. */
export function useGestures(
  controller: TesseractController | null,
  /** False for a 3D scene, which has orbit controls of its own. */
  dragOrbits: boolean,
  onHover: (card: CardId | null) => void,
  onPick?: (card: CardId) => void,
): DOMAttributes<HTMLCanvasElement> {
  const presses = useRef(new Map<number, { x: number; y: number }>());
  const travelled = useRef(0);
  const cardUnder = ({ clientX, clientY }: PointerEvent): CardId | null =>
    controller?.cardAt(clientX, clientY) ?? null;

  return {
    onPointerDown(event) {
      if (event.button !== 0) return;
      event.currentTarget.setPointerCapture(event.pointerId);
      travelled.current = presses.current.size === 0 ? 0 : Infinity;
      presses.current.set(event.pointerId, { x: event.clientX, y: event.clientY });
    },
    onPointerMove(event) {
      const last = presses.current.get(event.pointerId);
      if (!last) return onHover(cardUnder(event));
      const [across, down] = [event.clientX - last.x, event.clientY - last.y];
      presses.current.set(event.pointerId, { x: event.clientX, y: event.clientY });
      travelled.current += Math.hypot(across, down);
      if (travelled.current <= TAP_SLOP) return;
      onHover(null);
      const fingers = presses.current.size;
      if (event.shiftKey || fingers > 1) controller?.nudge({ turn: (across * RADIANS_PER_PIXEL) / fingers });
      else if (dragOrbits)
        controller?.nudge({ yaw: -across * RADIANS_PER_PIXEL, pitch: down * RADIANS_PER_PIXEL });
    },
    onPointerUp(event) {
      const tapped = presses.current.delete(event.pointerId) && travelled.current <= TAP_SLOP;
      const card = tapped ? cardUnder(event) : null;
      if (card) onPick?.(card);
    },
    onPointerCancel: (event) => presses.current.delete(event.pointerId),
    onPointerLeave: () => onHover(null),
    onKeyDown(event) {
      const move = KEY_MOVES[event.key];
      if (event.altKey || event.ctrlKey || event.metaKey || (!move && event.key !== "Home")) return;
      event.preventDefault();
      event.stopPropagation();
      if (!move) controller?.setPose(HOME_POSE);
      else controller?.nudge(event.shiftKey ? { turn: -(move.yaw ?? move.pitch ?? 0) } : move);
    },
  };
}
