import { LoaderCircle, type LucideIcon } from "lucide-react";
import type { ReactElement, ReactNode } from "react";

interface EmptyStateProps {
  icon: LucideIcon;
  title: string;
  /** The next step. */
  action?: ReactNode;
  children?: ReactNode;
}

export function EmptyState({ icon: Icon, title, action, children }: EmptyStateProps): ReactElement {
  return (
    <div className="mx-auto flex max-w-md flex-col items-center gap-3 px-4 py-14 text-center">
      <Icon aria-hidden className="size-14 rounded-2xl border border-line bg-raised p-3.5 text-accent" />
      <h2 className="font-display text-xl font-semibold">{title}</h2>
      {children && <p className="text-muted">{children}</p>}
      {action && <div className="mt-2 flex flex-wrap justify-center gap-2">{action}</div>}
    </div>
  );
}

export function Loading({ label }: { label: string }): ReactElement {
  return (
    <div
      role="status"
      data-loading
      className="flex h-full min-h-48 animate-fade-in items-center justify-center gap-3 text-muted"
    >
      <LoaderCircle aria-hidden className="size-5 animate-spin text-accent" />
      {label}
    </div>
  );
}

/** Stands in for a screen that fills the window. */
export function LoadingScreen({ title, label }: { title: string; label: string }): ReactElement {
  return (
    <main className="starfield h-dvh">
      <h1 className="sr-only">{title}</h1>
      <Loading label={label} />
    </main>
  );
}
