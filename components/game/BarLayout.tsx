import clsx from "clsx";
import type { ReactElement, ReactNode } from "react";

/** A game screen with a bar of controls under it. */
export function BarLayout({
  label,
  bar,
  slim,
  children,
}: {
  label: string;
  bar: ReactNode;
  /** One low row at every size. */
  slim?: boolean;
  children: ReactNode;
}): ReactElement {
  return (
    <div
      className={clsx(
        "h-dvh overflow-clip [--frame-height:calc(100dvh-var(--bar))]",
        slim ? "[--bar:2.5rem]" : "[--bar:5.125rem] md:[--bar:3.5rem] short:[--bar:2.75rem]",
      )}
    >
      {children}
      <section
        aria-label={label}
        className={clsx(
          "relative flex h-(--bar) content-center items-center gap-x-1 sm:gap-x-2 border-t border-line bg-deep px-2",
          !slim && "flex-wrap md:flex-nowrap short:flex-nowrap",
        )}
      >
        {bar}
      </section>
    </div>
  );
}
