import type { ReactElement } from "react";
import { scaleTo, type Datum } from "./datum";

/** A histogram. `axis` names what the labels measure, for screen readers. */
export function ColumnChart({ data, axis }: { data: readonly Datum[]; axis: string }): ReactElement {
  const share = scaleTo(data);
  return (
    <dl className="flex h-24 gap-1 text-center text-xs">
      {data.map(({ label, value, colour = "var(--color-accent)" }) => (
        <div key={label} className="flex min-w-0 flex-1 flex-col-reverse">
          <dt className="border-t border-line pt-0.5 text-muted">
            <span className="sr-only">{axis} </span>
            {label}
          </dt>
          <dd className="mt-4 flex flex-1 items-end">
            <span
              className="relative w-full rounded-t transition-[height] forced-colors:bg-[CanvasText]!"
              style={{ height: share(value), background: colour }}
            >
              <span className={value === 0 ? "sr-only" : "absolute inset-x-0 bottom-full font-semibold"}>
                {value}
              </span>
            </span>
          </dd>
        </div>
      ))}
    </dl>
  );
}
