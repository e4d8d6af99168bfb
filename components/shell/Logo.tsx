import type { ReactElement } from "react";

export function Logo({ className }: { className?: string }): ReactElement {
  return (
    <svg aria-hidden viewBox="0 0 32 32" fill="none" strokeLinejoin="round" className={className}>
      <path d="M16 2 28 9v14l-12 7-12-7V9Z" stroke="var(--color-accent)" strokeWidth="1.8" />
      <path d="M16 2v7m12 0-6 3.5M28 23l-6-3.5M16 30v-7M4 23l6-3.5M4 9l6 3.5" stroke="var(--color-faint)" />
      <path
        d="m16 9 6 3.5v7L16 23l-6-3.5v-7Zm-6 3.5 6 3.5 6-3.5M16 16v7"
        stroke="var(--color-epic)"
        strokeWidth="1.5"
      />
    </svg>
  );
}
