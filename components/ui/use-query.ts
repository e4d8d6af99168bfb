import { useSearchParams } from "next/navigation";
import { useState } from "react";

/**
 * The address's query, and the way to change some of it in place, where an empty value removes its parameter. State
 * kept here comes back with Back, a reload or a shared link.
 */
export function useQuery(): [Record<string, string>, (changes: Record<string, string>) => void] {
  const routed = useSearchParams().toString();
  // The router reports a change too late for a controlled input, so it is held here until then.
  const [written, setWritten] = useState<string | null>(null);
  if (written === routed) setWritten(null);

  function setQuery(changes: Record<string, string>): void {
    const url = new URL(location.href);
    for (const [name, value] of Object.entries(changes)) {
      if (value) url.searchParams.set(name, value);
      else url.searchParams.delete(name);
    }
    history.replaceState(null, "", url);
    setWritten(url.searchParams.toString());
  }
  return [Object.fromEntries(new URLSearchParams(written ?? routed)), setQuery];
}

/** For a query that has been acted on, and must not act again on a reload. */
export function clearQuery(): void {
  if (location.search) history.replaceState(null, "", location.pathname);
}
