import type { ReactElement } from "react";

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
