"use client";

import { CopyPlus, Plus, X } from "lucide-react";
import type { ReactElement } from "react";
import { range } from "@/lib/engine/core/list";
import { cardOf, type CardId } from "@/lib/engine/resonance/cards";
import { MAX_FORMATION } from "@/lib/engine/resonance/scoring";
import { CardFace } from "../CardFace";
import { canAdd } from "./formation";

const SMALL_BUTTON =
  "flex h-8 flex-1 items-center justify-center rounded-lg text-muted transition hover:bg-white/8 hover:text-ink disabled:opacity-25";

interface FormationSlotsProps {
  cards: readonly CardId[];
  onChange: (cards: CardId[]) => void;
}

/** The formation's five places. */
export function FormationSlots({ cards, onChange }: FormationSlotsProps): ReactElement {
  return (
    <ol aria-label="Formation" className="mx-auto grid w-full max-w-xl grid-cols-5 gap-1.5 sm:gap-3">
      {range(MAX_FORMATION).map((place) => {
        const card = cards[place];
        if (!card) {
          return (
            <li
              key={place}
              aria-hidden
              className="mb-9 grid aspect-5/7 place-items-center rounded-lg border border-dashed border-line"
            >
              <Plus className="size-5 text-line" />
            </li>
          );
        }
        const { name } = cardOf(card);
        return (
          <li key={place}>
            <CardFace key={card} card={card} className="mb-1 animate-pop" />
            <div className="flex">
              <button
                type="button"
                aria-label={`Add a second ${name}`}
                title="Add a second copy"
                disabled={!canAdd(cards, card)}
                onClick={() => onChange([...cards, card])}
                className={SMALL_BUTTON}
              >
                <CopyPlus aria-hidden className="size-4" />
              </button>
              <button
                type="button"
                aria-label={`Remove ${name}`}
                title="Remove"
                onClick={() => onChange(cards.toSpliced(place, 1))}
                className={SMALL_BUTTON}
              >
                <X aria-hidden className="size-4" />
              </button>
            </div>
          </li>
        );
      })}
    </ol>
  );
}
