import { useEffect, useState } from "react";
import { messageOf } from "@/lib/engine/core/parse";
import { refuse, type Result } from "@/lib/engine/core/result";
import { untilLoaded } from "@/lib/stores/loading";

/**
 * What `load` gives, or null while it is at work. Pass a function that changes only when it must start afresh. A new
 * `revision` also runs it again, and the old result stands meanwhile.
 */
export function useLoaded<T>(load: () => Promise<Result<T>>, revision?: unknown): Result<T> | null {
  const [loaded, setLoaded] = useState<{ load: unknown; result: Result<T> } | null>(null);
  useEffect(() => {
    let wanted = true;
    void untilLoaded(load)
      .catch((error) => refuse("failed", messageOf(error)))
      .then((result) => wanted && setLoaded({ load, result }));
    return () => {
      wanted = false;
    };
  }, [load, revision]);
  return loaded?.load === load ? loaded.result : null;
}
