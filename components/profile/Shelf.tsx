import type { ReactElement, ReactNode } from "react";

interface ShelfProps {
  title: string;
  have: number;
  of: number;
  /** Sets the list's columns. */
  className: string;
  /** List items. */
  children: ReactNode;
}

/** A set of things to collect, and how many of them the player has. */
export function Shelf({ title, have, of, className, children }: ShelfProps): ReactElement {
  return (
    <section aria-label={title} className="mb-6">
      <div className="mb-2.5 flex items-center gap-3">
        <h2 className="font-display text-lg font-bold">{title}</h2>
        <span className="h-px flex-1 bg-linear-to-r from-accent/50 to-line" />
        <p className="font-display text-sm font-semibold text-muted">
          {have} of {of}
        </p>
      </div>
      <ul className={`grid gap-2 ${className}`}>{children}</ul>
    </section>
  );
}
