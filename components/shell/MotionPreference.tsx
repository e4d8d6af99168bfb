"use client";

import { useEffect } from "react";
import { timeScaleOf, useReducedMotion, useSettings } from "@/lib/stores/settings";

/** Hands the motion and speed settings to the style sheets. */
export function MotionPreference(): null {
  const reduced = useReducedMotion();
  const timeScale = useSettings(timeScaleOf);
  useEffect(() => {
    const root = document.documentElement;
    root.dataset.motion = reduced ? "reduced" : "full";
    root.style.setProperty("--time-scale", String(timeScale));
  }, [reduced, timeScale]);
  return null;
}
