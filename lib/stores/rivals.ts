import { useEffect, useState } from "react";
import { watchDatabase } from "@/lib/storage/database";
import { loadBeatenRivals, RIVALS_NAME } from "@/lib/storage/rivals";

/** The ids of beaten rivals, of both games. Null until the save has been read; follows wins and imports from then on. */
export function useBeatenRivals(): string[] | null {
  const [beaten, setBeaten] = useState<string[] | null>(null);
  useEffect(() => {
    const read = (): void => void loadBeatenRivals().then(setBeaten);
    read();
    return watchDatabase(RIVALS_NAME, read);
  }, []);
  return beaten;
}
