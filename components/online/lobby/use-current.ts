import { useEffect, useState } from "react";
import type { Result } from "@/lib/engine/core/result";

const RETRY_MS = 5000;

/** Like `useLoaded`, but it loads again at each `revision` and after a failure, and shows what it had meanwhile. */
export function useCurrent<T>(load: () => Promise<Result<T>>, revision: number): Result<T> | null {
  const [loaded, setLoaded] = useState<{ load: unknown; result: Result<T> } | null>(null);
  useEffect(() => {
    let wanted = true;
    let retry: ReturnType<typeof setTimeout> | undefined;
    async function refresh(): Promise<void> {
      const result = await load();
      if (!wanted) return;
      setLoaded((before) => (!result.ok && before?.load === load ? before : { load, result }));
      if (!result.ok) retry = setTimeout(refresh, RETRY_MS);
    }
    void refresh();
    return () => {
      wanted = false;
      clearTimeout(retry);
    };
  }, [load, revision]);
  return loaded?.load === load ? loaded.result : null;
}
