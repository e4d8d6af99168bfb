import { type RefObject, useEffect, useState } from "react";
import type { Rect } from "@/components/space/framing";
import type { Frame } from "./layout";

export type ElementRef = RefObject<HTMLElement | null>;

function shareOf(stage: DOMRect, element: HTMLElement): Rect {
  const { left, top, width, height } = element.getBoundingClientRect();
  return {
    left: (left - stage.left) / stage.width,
    top: (top - stage.top) / stage.height,
    width: width / stage.width,
    height: height / stage.height,
  };
}

/** Measures where the page's layout puts the two berths. Null until all three elements have a size. */
export function useFrameShape(stageRef: ElementRef, nearRef: ElementRef, farRef: ElementRef): Frame | null {
  const [frame, setFrame] = useState<Frame | null>(null);
  useEffect(() => {
    const [stage, near, far] = [stageRef.current, nearRef.current, farRef.current];
    if (!stage || !near || !far) return;
    const elements = [stage, near, far];
    const observer = new ResizeObserver(() => {
      if (elements.some(({ offsetWidth, offsetHeight }) => offsetWidth * offsetHeight === 0)) return;
      const box = stage.getBoundingClientRect();
      setFrame({
        berths: { near: shareOf(box, near), far: shareOf(box, far) },
        aspect: box.width / box.height,
      });
    });
    for (const element of elements) observer.observe(element);
    return () => observer.disconnect();
  }, [stageRef, nearRef, farRef]);
  return frame;
}
