import { useCallback, useSyncExternalStore } from "react";

/** The player points with a finger, and so cannot hover. */
export const TOUCH = "(pointer: coarse)";

/** Asking the browser parses the query each time, and every card asks on every render. */
const lists = new Map<string, MediaQueryList>();

function listFor(query: string): MediaQueryList {
  const list = lists.get(query) ?? matchMedia(query);
  lists.set(query, list);
  return list;
}

/** Whether a media query matches, as the window changes. False on the server. */
export function useMedia(query: string): boolean {
  const subscribe = useCallback(
    (onChange: () => void) => {
      const media = listFor(query);
      media.addEventListener("change", onChange);
      return () => media.removeEventListener("change", onChange);
    },
    [query],
  );
  return useSyncExternalStore(
    subscribe,
    () => listFor(query).matches,
    () => false,
  );
}
