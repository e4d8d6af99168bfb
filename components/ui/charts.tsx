import type { ReactElement } from "react";

export interface Datum {
  label: string;
  value: number;
  /** A CSS colour; the accent if left out. */
  colour?: string;
}

/** Each value's share of the largest, as a CSS percentage. */
function scaleTo(data: readonly Datum[]): (value: number) => string {
  const most = Math.max(1, ...data.map(({ value }) => value));
  return (value) => `${(value / most) * 100}%`;
}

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

interface IntervalBarProps {
  /** Fractions from 0 to 1, or null while there is no estimate. */
  estimate: { rate: number; low: number; high: number } | null;
  colour: string;
}

const percent = (fraction: number): string => `${fraction * 100}%`;

/** An estimate as a dot within its interval, against a line at one half. Give the figures in text beside it. */
export function IntervalBar({ estimate, colour }: IntervalBarProps): ReactElement {
  return (
    <div aria-hidden className="relative h-4 rounded bg-white/6">
      <div className="absolute -inset-y-1 left-1/2 w-px bg-faint" />
      {estimate && (
        <>
          <div
            className="absolute inset-y-1 rounded-full opacity-55 transition-all forced-colors:bg-[CanvasText]!"
            style={{ left: percent(estimate.low), right: percent(1 - estimate.high), background: colour }}
          />
          <div
            className="absolute top-0.5 size-3 -translate-x-1/2 rounded-full ring-2 ring-deep transition-all forced-colors:bg-[CanvasText]!"
            style={{ left: percent(estimate.rate), background: colour }}
          />
        </>
      )}
    </div>
  );
}
