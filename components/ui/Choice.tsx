"use client";

import clsx from "clsx";
import { useId, type ReactElement, type ReactNode } from "react";

interface ChoiceProps<Value> {
  label: string;
  hideLabel?: boolean;
  value: Value;
  options: readonly { value: Value; label: ReactNode; disabled?: boolean }[];
  onChange: (value: Value) => void;
  className?: string;
}

/** One of a few, side by side. */
export function Choice<Value extends string | number>(props: ChoiceProps<Value>): ReactElement {
  const { label, hideLabel, value, options, onChange, className } = props;
  const name = useId();
  return (
    <fieldset className={clsx("min-w-0", className)}>
      <legend className={hideLabel ? "sr-only" : "eyebrow mb-1.5"}>{label}</legend>
      <div className="flex flex-wrap gap-1 rounded-xl border border-line bg-deep p-1">
        {options.map((option) => (
          <label
            key={option.value}
            className="relative flex min-h-8 flex-auto items-center justify-center gap-1.5 rounded-lg px-3 font-display text-sm font-semibold whitespace-nowrap text-muted transition hover:text-ink has-checked:bg-accent/15 has-checked:text-accent has-checked:ring-1 has-checked:ring-accent/60 has-focus-visible:outline-2 has-disabled:opacity-40"
          >
            <input
              type="radio"
              name={name}
              className="absolute inset-0 size-full cursor-pointer opacity-0 disabled:cursor-not-allowed"
              checked={option.value === value}
              disabled={option.disabled}
              onChange={() => onChange(option.value)}
            />
            {option.label}
          </label>
        ))}
      </div>
    </fieldset>
  );
}
