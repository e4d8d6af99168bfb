import { useId, type ReactElement, type ReactNode } from "react";

interface LeaderPickerProps<Id extends string> {
  label: string;
  value: Id;
  options: readonly { id: Id; name: string; picture: ReactNode; hint: string }[];
  onChange: (id: Id) => void;
}

/** A deck's faction or ship, as a row of pictures. */
export function LeaderPicker<Id extends string>({
  label,
  value,
  options,
  onChange,
}: LeaderPickerProps<Id>): ReactElement {
  const group = useId();
  return (
    <fieldset className="flex min-w-0 gap-1">
      <legend className="sr-only">{label}</legend>
      {options.map(({ id, name, picture, hint }) => (
        <label
          key={id}
          title={hint}
          className="relative flex h-13 min-w-0 flex-1 flex-col items-center justify-center rounded-lg border border-line bg-deep font-display text-xs font-semibold text-muted transition hover:border-faint has-checked:border-accent has-checked:bg-accent/15 has-checked:text-ink has-focus-visible:outline-2"
        >
          <span aria-hidden className="flex h-7 items-center">
            {picture}
          </span>
          {name}
          <input
            type="radio"
            name={group}
            checked={id === value}
            onChange={() => onChange(id)}
            className="absolute inset-0 size-full cursor-pointer opacity-0"
          />
        </label>
      ))}
    </fieldset>
  );
}
