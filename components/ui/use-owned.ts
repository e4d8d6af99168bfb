import { useMemo, useSyncExternalStore } from "react";

/**
 * Something that runs, made once the component is mounted and closed when it leaves; null before that.
 * Pass functions that change only when it must be made again.
 */
export function useOwned<T>(open: () => T, close: (owned: T) => void): T | null {
  const holder = useMemo(() => hold(open, close), [open, close]);
  return useSyncExternalStore(holder.subscribe, holder.get, () => null);
}

function hold<T>(
  open: () => T,
  close: (owned: T) => void,
): { subscribe(notify: () => void): () => void; get(): T | null } {
  let current: T | null = null;
  return {
    get: () => current,
    subscribe(notify) {
      const owned = (current = open());
      notify();
      return () => close(owned);
    },
  };
}
