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

/** A row of radio buttons. */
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

interface ToggleProps {
  label: string;
  hint?: string;
  checked: boolean;
  onChange: (checked: boolean) => void;
}

export function Toggle({ label, hint, checked, onChange }: ToggleProps): ReactElement {
  return (
    <label className="flex min-h-10 cursor-pointer items-center justify-between gap-4">
      <span>
        {label}
        {hint && <span className="block text-sm text-muted">{hint}</span>}
      </span>
      <input
        type="checkbox"
        role="switch"
        checked={checked}
        onChange={(event) => onChange(event.target.checked)}
        className="h-6 w-11 shrink-0 cursor-pointer appearance-none rounded-full border border-line bg-deep p-0.5 transition before:block before:size-4.5 before:rounded-full before:bg-faint before:transition checked:border-accent checked:bg-accent/25 checked:before:translate-x-5 checked:before:bg-accent"
      />
    </label>
  );
}
