import { useEffect } from "react";

/** Keeps the screen on while the player is watching or waiting, and so not touching it. */
export function useWakeLock(wanted: boolean): void {
  useEffect(() => {
    // There is none over plain http.
    if (!wanted || !("wakeLock" in navigator)) return;
    let lock: Promise<WakeLockSentinel | null> | undefined;
    const release = (): void => void lock?.then((held) => held?.release());
    const request = (): void => {
      if (document.hidden) return;
      release();
      // A device that is saving power may refuse, and then it dims as it would have.
      lock = navigator.wakeLock.request("screen").catch(() => null);
    };
    request();
    // The browser takes the lock back whenever the tab is hidden.
    document.addEventListener("visibilitychange", request);
    return () => {
      document.removeEventListener("visibilitychange", request);
      release();
    };
  }, [wanted]);
}
