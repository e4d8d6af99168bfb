import clsx from "clsx";
import { CircleCheck, CircleX, Info, TriangleAlert } from "lucide-react";
import type { ReactElement, ReactNode } from "react";

const KINDS = {
  good: { Icon: CircleCheck, colour: "text-good" },
  problems: { Icon: CircleX, colour: "text-bad" },
  warnings: { Icon: TriangleAlert, colour: "text-warn" },
  notes: { Icon: Info, colour: "text-muted" },
};

type Kind = keyof typeof KINDS;

/** Sentences about a deck, each with an icon for how serious it is. */
export function Remarks(props: Partial<Record<Kind, readonly string[]>>): ReactElement {
  return (
    <ul className="space-y-1 text-[0.8rem] leading-snug wrap-anywhere">
      {Object.entries(KINDS).flatMap(([kind, { Icon, colour }]) =>
        [...new Set(props[kind as Kind])].map((text) => (
          <li key={kind + text} className="flex gap-1.5">
            <Icon aria-hidden className={clsx("mt-px size-4 shrink-0", colour)} />
            {text}
          </li>
        )),
      )}
    </ul>
  );
}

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
