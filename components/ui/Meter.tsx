import clsx from "clsx";
import type { CSSProperties, ReactElement } from "react";

interface MeterProps {
  label: string;
  value: number;
  max: number;
  /** A CSS colour. */
  colour?: string;
  /** Where the value would be after the planned move, shown as a striped stretch. */
  projected?: number;
  /** Sets the height. */
  className?: string;
}

export function Meter(props: MeterProps): ReactElement {
  const { label, value, max, colour = "var(--color-accent)", projected = value, className = "h-2" } = props;
  const width = (amount: number): string => `${max > 0 ? Math.min(1, Math.max(0, amount / max)) * 100 : 0}%`;
  const bar = "absolute inset-y-0 left-0 rounded-full transition-[width] ease-out";
  return (
    <div
      role="meter"
      aria-label={label}
      aria-valuemin={0}
      aria-valuemax={max}
      aria-valuenow={Math.min(max, Math.max(0, value))}
      className={clsx("relative overflow-hidden rounded-full bg-white/10", className)}
      style={{ "--fill": colour } as CSSProperties}
    >
      <div
        className={clsx(bar, "opacity-70 duration-700")}
        style={{
          width: width(Math.max(value, projected)),
          background: `repeating-linear-gradient(120deg, var(--fill) 0 3px, transparent 3px 6px)`,
        }}
      />
      <div
        className={clsx(bar, "duration-300")}
        style={{ width: width(Math.min(value, projected)), background: "var(--fill)" }}
      />
    </div>
  );
}
