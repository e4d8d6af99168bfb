"use client";

import type { ReactElement } from "react";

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
