import { Boxes, Layers, Users, type LucideIcon } from "lucide-react";
import type { ReactElement } from "react";
import { CARDS } from "@/lib/engine/resonance/cards";
import { DECK_LIMITS } from "@/lib/engine/resonance/deck";
import type { Setup } from "@/lib/stores/resonance/setup";
import { OptionTile } from "./OptionTile";

const FORMATS: { id: Setup["format"]; name: string; icon: LucideIcon; text: string }[] = [
  {
    id: "constructed",
    name: "Constructed",
    icon: Layers,
    text: `Everyone brings a deck of ${DECK_LIMITS.minCards} to ${DECK_LIMITS.maxCards} cards.`,
  },
  {
    id: "shared",
    name: "Shared Deck",
    icon: Users,
    text: `One deck of ${CARDS.length} for the table. Just pick a faction.`,
  },
  { id: "dual", name: "Dual Tesseract", icon: Boxes, text: "Two players build in secret. Best of three." },
];

interface FormatPickerProps {
  value: Setup["format"];
  onChange: (format: Setup["format"]) => void;
}

export function FormatPicker({ value, onChange }: FormatPickerProps): ReactElement {
  return (
    <div role="radiogroup" aria-label="Format" className="grid gap-2 sm:grid-cols-3 sm:gap-3">
      {FORMATS.map(({ id, name, icon: Icon, text }) => (
        <OptionTile
          key={id}
          group="format"
          label={name}
          checked={id === value}
          onSelect={() => onChange(id)}
          className="flex items-center gap-3 px-3 py-2.5"
        >
          <Icon
            aria-hidden
            className={id === value ? "size-7 shrink-0 text-accent" : "size-7 shrink-0 text-faint"}
          />
          <span>
            <b className="block font-display font-semibold">{name}</b>
            <span className="block text-[0.8rem] leading-snug text-muted">{text}</span>
          </span>
        </OptionTile>
      ))}
    </div>
  );
}
