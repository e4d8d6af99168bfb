"use client";

import { useEffect, useRef, useState, type ReactElement } from "react";
import { figure } from "@/lib/engine/core/words";
import { timeScaleOf, useSettings } from "@/lib/stores/settings";

const COUNT_MS = 600;

/** A whole number that runs to its new value. */
export function CountUp({ value, from = value }: { value: number; from?: number }): ReactElement {
  const duration = COUNT_MS * useSettings(timeScaleOf);
  const [shown, setShown] = useState(from);
  const reached = useRef(from);

  useEffect(() => {
    const origin = reached.current;
    if (origin === value) return;
    const start = performance.now();
    let frame = requestAnimationFrame(function tick() {
      const progress = duration > 0 ? Math.min(1, (performance.now() - start) / duration) : 1;
      reached.current = Math.round(value + (origin - value) * (1 - progress) ** 3);
      setShown(reached.current);
      if (progress < 1) frame = requestAnimationFrame(tick);
    });
    return () => cancelAnimationFrame(frame);
  }, [value, duration]);

  return <span translate="no">{figure(duration > 0 ? shown : value)}</span>;
}
