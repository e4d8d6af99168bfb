import { useEffect, useState } from "react";

const TICK_MS = 250;

/** The time in milliseconds since the epoch, kept fresh enough to count seconds by. */
export function useNow(): number {
  const [now, setNow] = useState(Date.now);
  useEffect(() => {
    const timer = setInterval(() => setNow(Date.now()), TICK_MS);
    return () => clearInterval(timer);
  }, []);
  return now;
}

export function useSecondsUntil(time: number): number {
  return Math.max(0, Math.ceil((time - useNow()) / 1000));
}
