"use client";

import clsx from "clsx";
import { Pencil } from "lucide-react";
import Link from "next/link";
import { useId, type ReactElement } from "react";
import { builderAddress } from "@/components/game/links";
import { shipPicture } from "@/components/space/pictures";
import { SuitIcon } from "@/components/ui/SuitIcon";
import type { Deck, DeckGame } from "@/lib/decks/deck";
import { counted } from "@/lib/engine/core/words";
import { chosenDeck, type DeckChoice } from "./deck-choices";

interface DeckPickerProps<G extends DeckGame> {
  label: string;
  hideLabel?: boolean;
  choices: readonly DeckChoice<G>[];
  /** The chosen deck's id. */
  value: string;
  onChange: (choice: DeckChoice<G>) => void;
  className?: string;
}

export function DeckPicker<G extends DeckGame>(props: DeckPickerProps<G>): ReactElement {
  const { label, hideLabel, choices, value, onChange, className } = props;
  const id = useId();
  const chosen: DeckChoice = chosenDeck(choices, value);
  const own = choices.filter(({ prebuilt }) => !prebuilt);
  return (
    <div className={clsx("min-w-0", className)}>
      <label htmlFor={id} className={hideLabel ? "sr-only" : "eyebrow mb-1.5 block"}>
        {label}
      </label>
      <div className="flex items-center gap-2">
        <DeckEmblem deck={chosen.deck} />
        <select
          id={id}
          aria-describedby={`${id}-blurb`}
          className="field w-0 flex-1 truncate font-display font-semibold"
          value={chosen.id}
          onChange={(event) => onChange(chosenDeck(choices, event.target.value))}
        >
          <Options label="Your decks" choices={own} />
          <Options label="Prebuilt decks" choices={choices.filter(({ prebuilt }) => prebuilt)} />
        </select>
        <Link
          href={builderAddress(chosen.deck.game, chosen.id)}
          prefetch={false}
          aria-label={`Open ${chosen.deck.name} in the Deck Builder`}
          title="Open in the Deck Builder"
          className="grid size-10 shrink-0 place-items-center rounded-[0.6rem] text-muted transition hover:bg-white/8 hover:text-ink"
        >
          <Pencil aria-hidden className="size-4" />
        </Link>
      </div>
      <p id={`${id}-blurb`} className="mt-1.5 text-sm text-muted">
        {chosen.blurb}
      </p>
      <Unplayable choices={own.filter(({ obstacle }) => obstacle !== null)} />
    </div>
  );
}

function Options({ label, choices }: { label: string; choices: readonly DeckChoice[] }): ReactElement | null {
  if (choices.length === 0) return null;
  return (
    <optgroup label={label}>
      {choices.map(({ id, deck, obstacle, borrowed }) => {
        const mark = obstacle?.split(":")[0]?.toLowerCase() ?? (borrowed ? "borrowed" : null);
        return (
          <option key={id} value={id} disabled={obstacle !== null}>
            {mark ? `${deck.name} (${mark})` : deck.name}
          </option>
        );
      })}
    </optgroup>
  );
}

function Unplayable({ choices }: { choices: readonly DeckChoice[] }): ReactElement | null {
  if (choices.length === 0) return null;
  return (
    <details className="mt-1 text-sm text-muted">
      <summary className="py-0.5 text-warn">
        {counted(choices.length, "saved deck")} can&apos;t be played here
      </summary>
      <ul className="mt-1 space-y-1 wrap-anywhere">
        {choices.map(({ id, deck, obstacle }) => (
          <li key={id}>
            <Link href={builderAddress(deck.game, id)} prefetch={false} className="text-accent underline">
              {deck.name}
            </Link>{" "}
            {obstacle}
          </li>
        ))}
      </ul>
    </details>
  );
}

/** A deck's suit or ship, to stand beside its name. */
export function DeckEmblem({ deck }: { deck: Deck }): ReactElement {
  return (
    <span className="grid size-10 shrink-0 place-items-center overflow-hidden rounded-[0.6rem] border border-line bg-raised">
      {deck.game === "combat" ? (
        <img src={shipPicture(deck.ship)} alt="" className="size-full scale-125 object-contain" />
      ) : (
        <SuitIcon suit={deck.faction} size={20} decorative />
      )}
    </span>
  );
}
