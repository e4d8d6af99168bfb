import clsx from "clsx";
import type { LucideIcon } from "lucide-react";
import type { ReactElement, ReactNode } from "react";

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
export function Quiet({ children }: { children: ReactNode }): ReactElement {
  return (
    <p className="rounded-xl border border-dashed border-line px-4 py-4 text-center text-sm text-muted">
      {children}
    </p>
  );
}
