import clsx from "clsx";
import type { LucideIcon } from "lucide-react";
import { useEffect, useState, type ReactElement, type ReactNode } from "react";
import type { Result } from "@/lib/engine/core/result";

interface SectionProps {
  icon: LucideIcon;
  title: string;
  /** Shown at the end of the heading's row. */
  aside?: ReactNode;
  className?: string;
  children: ReactNode;
}

export function Section({ icon: Icon, title, aside, className, children }: SectionProps): ReactElement {
  return (
    <section aria-label={title} className={clsx("panel flex min-w-0 flex-col gap-3 p-4", className)}>
      <header className="flex items-center gap-2">
        <Icon aria-hidden className="size-4 text-accent" />
        <h2 className="eyebrow mr-auto text-ink">{title}</h2>
        {aside && <p className="text-sm leading-none text-muted">{aside}</p>}
      </header>
      {children}
    </section>
  );
}

/** What a section says while it has nothing to list. */
export function EmptyNote({ children }: { children: ReactNode }): ReactElement {
  return (
    <p className="rounded-xl border border-dashed border-line px-4 py-4 text-center text-sm text-muted">
      {children}
    </p>
  );
}

const RETRY_MS = 5000;

/** Like `useLoaded`, but it loads again at each `revision` and after a failure, and shows what it had meanwhile. */
export function useRefreshed<T>(load: () => Promise<Result<T>>, revision: number): Result<T> | null {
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
