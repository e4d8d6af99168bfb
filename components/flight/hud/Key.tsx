import type { ReactElement } from "react";

/** A key's cap. It is left out where there is unlikely to be a keyboard. */
export function Key({ children }: { children: string }): ReactElement {
  return (
    <kbd
      aria-hidden
      className="inline-grid h-5 min-w-5 place-items-center rounded border border-current/40 px-1 font-display text-xs leading-none pointer-coarse:hidden"
    >
      {children}
    </kbd>
  );
}
