import { type PointerEvent, type ReactElement, useRef, useState } from "react";
import { clamp } from "@/lib/flight/vector";
import type { Helm } from "./helm";

/** Pixels of drag for a full turn. */
const THROW = { mouse: 150, touch: 64 };

interface Grip {
  pointerId: number;
  left: number;
  top: number;
  reach: number;
}

/** The whole view is a joystick: press anywhere to fly, and drag from there to steer. */
export function Stick({ helm }: { helm: Helm }): ReactElement {
  const [grip, setGrip] = useState<Grip | null>(null);
  const knob = useRef<HTMLDivElement>(null);

  function take({ pointerId, pointerType, clientX, clientY, button, currentTarget }: PointerEvent): void {
    if (grip || button !== 0) return;
    currentTarget.setPointerCapture(pointerId);
    setGrip({
      pointerId,
      left: clientX,
      top: clientY,
      reach: pointerType === "mouse" ? THROW.mouse : THROW.touch,
    });
    helm.setStick({ x: 0, y: 0 });
  }

  function move({ pointerId, pointerType, clientX, clientY, buttons }: PointerEvent): void {
    if (pointerId !== grip?.pointerId) return;
    const [x, y] = [
      clamp((clientX - grip.left) / grip.reach, 1),
      clamp((clientY - grip.top) / grip.reach, 1),
    ];
    helm.setStick({ x, y });
    if (pointerType === "mouse") helm.setBoost((buttons & 2) !== 0);
    knob.current?.style.setProperty("translate", `${x * 70}% ${y * 70}%`);
  }

  function release({ pointerId, pointerType }: PointerEvent): void {
    if (pointerId !== grip?.pointerId) return;
    setGrip(null);
    helm.setStick(null);
    if (pointerType === "mouse") helm.setBoost(false);
  }

  return (
    <div
      data-stick
      className="absolute inset-0 cursor-crosshair touch-none"
      onPointerDown={take}
      onPointerMove={move}
      onLostPointerCapture={release}
      onContextMenu={(event) => event.preventDefault()}
    >
      {grip && (
        <div
          className="absolute grid size-28 -translate-1/2 animate-fade-in place-items-center rounded-full border border-white/25 bg-white/5"
          style={{ left: grip.left, top: grip.top }}
        >
          <div ref={knob} className="size-12 rounded-full border border-accent/70 bg-accent/25" />
        </div>
      )}
    </div>
  );
}
