"use client";

import { useEffect } from "react";
import { guardPresses } from "@/components/ui/press-guard";
import { surviveTranslation } from "@/components/ui/survive-translation";
import { keepOfflineCopy } from "@/lib/offline/register";
import { timeScaleOf, useReducedMotion, useSettings } from "@/lib/stores/settings";

/** What runs behind every page. */
export function AppEffects(): null {
  useEffect(() => guardPresses(), []);
  useEffect(() => surviveTranslation(document.body), []);
  useEffect(() => keepOfflineCopy(), []);

  // The style sheets read these two settings.
  const reduced = useReducedMotion();
  const timeScale = useSettings(timeScaleOf);
  useEffect(() => {
    const root = document.documentElement;
    root.dataset.motion = reduced ? "reduced" : "full";
    root.style.setProperty("--time-scale", String(timeScale));
  }, [reduced, timeScale]);
  return null;
}
