import { useSearchParams } from "next/navigation";
import { useSyncExternalStore } from "react";

const listeners = new Set<() => void>();

function subscribe(listener: () => void): () => void {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

/** Changes the named parameters in place. An empty value removes its parameter. */
function setQuery(changes: Record<string, string>): void {
  const url = new URL(window.location.href);
  for (const [name, value] of Object.entries(changes)) {
    if (value) url.searchParams.set(name, value);
    else url.searchParams.delete(name);
  }
  window.history.replaceState(null, "", url);
  for (const listener of listeners) listener();
}

/** A page's state kept in its address, so that Back, reload and a shared link all restore it. */
export function useQuery(): [Record<string, string>, typeof setQuery] {
  // The router reports navigations, but reports `setQuery` too late for a controlled input.
  const routed = useSearchParams().toString();
  const search = useSyncExternalStore(
    subscribe,
    () => window.location.search,
    () => routed,
  );
  return [Object.fromEntries(new URLSearchParams(search)), setQuery];
}
