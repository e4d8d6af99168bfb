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

/** Whether `time` has passed. It sets one timeout, since a hidden tab may run an interval only once a minute. */
export function useIsPast(time: number | null): boolean {
  const [reached, setReached] = useState(0);
  useEffect(() => {
    if (time === null) return;
    const timer = setTimeout(() => setReached(Math.max(time, Date.now())), time - Date.now());
    return () => clearTimeout(timer);
  }, [time]);
  return time !== null && time <= reached;
}
