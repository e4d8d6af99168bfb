import type { ReactElement } from "react";
import { scaleTo, type Datum } from "./datum";

/** Named amounts as bars across. It reads as a plain list of terms and values. */
export function BarChart({ data }: { data: readonly Datum[] }): ReactElement {
  const share = scaleTo(data);
  return (
    <dl className="grid grid-cols-[auto_1fr] items-center gap-x-2 gap-y-1 text-xs">
      {data.map(({ label, value, colour = "var(--color-accent)" }) => (
        <div key={label} className="contents">
          <dt className="text-muted">{label}</dt>
          <dd className="flex items-center gap-2">
            <span className="h-2 flex-1 rounded-full bg-white/8">
              <span
                className="block h-full rounded-full transition-[width] forced-colors:bg-[CanvasText]!"
                style={{ width: share(value), background: colour }}
              />
            </span>
            <span className="w-4 text-right font-semibold">{value}</span>
          </dd>
        </div>
      ))}
    </dl>
  );
}
