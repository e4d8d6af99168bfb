import { useEffect, useState } from "react";
import { watchDatabase } from "@/lib/storage/database";

/**
 * What `load` reads from the save, or null until it has. It reads again when any tab changes an entry under one of
 * the prefixes. Both arguments must stay the same from one render to the next.
 */
export function useStored<T>(load: () => Promise<T>, prefixes: readonly string[]): T | null {
  const [stored, setStored] = useState<T | null>(null);
  useEffect(() => {
    const read = (): void => void load().then(setStored);
    read();
    const stops = prefixes.map((prefix) => watchDatabase(prefix, read));
    return () => stops.forEach((stop) => stop());
  }, [load, prefixes]);
  return stored;
}
