import { useEffect, useState } from "react";

/** Long enough for a slow second press, or for a press that was already on its way. */
const SETTLE_MS = 800;

/** True for a moment after mounting, and after each change of `key`: too soon for a press to be meant for it. */
export function useJustAppeared(key: string | null = null): boolean {
  const [settled, setSettled] = useState<string | null>();
  useEffect(() => {
    const timer = setTimeout(() => setSettled(key), SETTLE_MS);
    return () => clearTimeout(timer);
  }, [key]);
  return settled !== key;
}
