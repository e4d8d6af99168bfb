import clsx from "clsx";
import type { CSSProperties, ReactElement, ReactNode } from "react";

interface OptionTileProps {
  /** The radio group that it belongs to. */
  group: string;
  label: string;
  checked: boolean;
  onSelect: () => void;
  className?: string;
  /** May set `--faction`, its colour when chosen. */
  style?: CSSProperties;
  children: ReactNode;
}

/** A radio button as large as a panel. */
export function OptionTile({
  group,
  label,
  checked,
  onSelect,
  className,
  style,
  children,
}: OptionTileProps): ReactElement {
  return (
    <label
      style={style}
      className={clsx(
        "panel relative transition [--chosen:var(--faction,var(--color-accent))] hover:border-faint has-checked:border-(--chosen) has-checked:shadow-[0_0_0_1px_var(--chosen),0_0_26px_-8px_var(--chosen)] has-focus-visible:outline-2 has-focus-visible:outline-offset-3",
        className,
      )}
    >
      <input
        type="radio"
        name={group}
        aria-label={label}
        checked={checked}
        onChange={onSelect}
        className="absolute inset-0 z-1 size-full cursor-pointer opacity-0"
      />
      {children}
    </label>
  );
}
