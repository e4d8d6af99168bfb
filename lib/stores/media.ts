import { useCallback, useSyncExternalStore } from "react";

/** The player points with a finger, and so cannot hover. */
export const TOUCH = "(pointer: coarse)";

/** Whether a media query matches, as the window changes. False on the server. */
export function useMedia(query: string): boolean {
  const subscribe = useCallback(
    (onChange: () => void) => {
      const media = matchMedia(query);
      media.addEventListener("change", onChange);
      return () => media.removeEventListener("change", onChange);
    },
    [query],
  );
  return useSyncExternalStore(
    subscribe,
    () => matchMedia(query).matches,
    () => false,
  );
}
