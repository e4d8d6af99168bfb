import clsx from "clsx";
import type { ReactElement, ReactNode } from "react";

interface StatCardProps {
  title: string;
  /** The one figure that sums the chart up. */
  figure?: string;
  className?: string;
  children: ReactNode;
}

export function StatCard({ title, figure, className, children }: StatCardProps): ReactElement {
  return (
    <section aria-label={title} className={clsx("panel min-w-0 p-3", className)}>
      <div className="mb-2 flex items-baseline justify-between gap-2">
        <h3 className="eyebrow">{title}</h3>
        {figure && <p className="text-xs whitespace-nowrap">{figure}</p>}
      </div>
      {children}
    </section>
  );
}
