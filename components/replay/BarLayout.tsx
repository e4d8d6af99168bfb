import type { ReactElement, ReactNode } from "react";

/** A game screen with a bar of controls under it. */
export function BarLayout({
  label,
  bar,
  children,
}: {
  label: string;
  bar: ReactNode;
  children: ReactNode;
}): ReactElement {
  return (
    <div className="h-dvh overflow-clip [--bar:5.75rem] [--frame-height:calc(100dvh-var(--bar))] md:[--bar:3.5rem] short:[--bar:2.75rem]">
      {children}
      <section
        aria-label={label}
        className="flex h-(--bar) flex-wrap content-center items-center gap-x-2 border-t border-line bg-deep px-2 md:flex-nowrap short:flex-nowrap"
      >
        {bar}
      </section>
    </div>
  );
}
