"use client";

import { useEffect } from "react";
import { guardPresses } from "@/components/ui/press-guard";
import { surviveTranslation } from "@/components/ui/survive-translation";
import { timeScaleOf, useReducedMotion, useSettings } from "@/lib/stores/settings";

/** Lets the page finish its own loading before the whole app is fetched behind it. */
const OFFLINE_COPY_DELAY_MS = 3000;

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

/** Has the browser keep the app for play with no network. Plain http on a network has no service workers. */
function keepOfflineCopy(): (() => void) | undefined {
  if (!("serviceWorker" in navigator)) return;
  if (process.env.NODE_ENV !== "production") {
    // A copy kept from `npm start` on this port would stand in for a page that is slow to compile.
    void navigator.serviceWorker.getRegistration().then((kept) => kept?.unregister());
    return;
  }
  // A browser may refuse, as when storage is blocked; the app then simply needs its server.
  const timer = setTimeout(
    () => navigator.serviceWorker.register("/sw.js").catch(() => null),
    OFFLINE_COPY_DELAY_MS,
  );
  return () => clearTimeout(timer);
}
