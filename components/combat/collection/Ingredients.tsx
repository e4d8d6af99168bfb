import clsx from "clsx";
import type { ReactElement } from "react";
import type { CardId, Rarity } from "@/lib/engine/combat/cards";
import { capitalised } from "@/lib/engine/core/words";
import { spareCopies } from "@/lib/progression/decks-left-short";
import { cardsOfRarity } from "@/lib/progression/draw";
import { copiesOwned, withoutCards, type Profile } from "@/lib/progression/profile";
import { CardComponent } from "../CardComponent";
import { useCombatDecks } from "./DeckWarning";

interface IngredientsProps {
  profile: Profile;
  rarity: Rarity;
  picked: readonly CardId[];
  onPick: (id: CardId) => void;
}

/** The pilot's cards of one rarity, those that no deck needs first. */
export function Ingredients({ profile, rarity, picked, onPick }: IngredientsProps): ReactElement {
  const decks = useCombatDecks();
  const rest = withoutCards(profile, picked);
  const owned = cardsOfRarity(rarity).filter(({ id }) => copiesOwned(profile, id) > 0);
  if (owned.length === 0) {
    return (
      <p className="py-10 text-center text-muted">
        You have no {capitalised(rarity)} cards yet. Win duels, craft, or fuse up to them.
      </p>
    );
  }

  // Sorted by the whole collection, so that picking a card never moves the others.
  const spare = (id: CardId): number => spareCopies(profile, id, decks);
  return (
    <ul
      aria-label="Your cards"
      className="-mx-1.5 grid min-h-0 grid-cols-4 gap-x-2.5 gap-y-3 overflow-y-auto p-1.5"
    >
      {owned
        .toSorted((a, b) => spare(b.id) - spare(a.id))
        .map(({ id }) => {
          const left = copiesOwned(rest, id);
          const open = left > 0 && picked.length < 2;
          const unused = spare(id) - (copiesOwned(profile, id) - left);
          return (
            <li key={id}>
              <button
                type="button"
                aria-disabled={!open}
                className={clsx("block w-full rounded-lg transition", open && "hover:-translate-y-0.5")}
                onClick={() => open && onPick(id)}
              >
                <CardComponent card={id} look={left > 0 ? "normal" : "greyed"} />
                <span className="mt-1 block text-xs whitespace-nowrap text-muted">
                  {left > 0 ? (
                    <>
                      ×{left}{" "}
                      <span className={unused > 0 ? "text-good" : "text-warn"}>
                        {unused <= 0 ? "In a deck" : unused < left ? `(${unused} spare)` : "Unused"}
                      </span>
                    </>
                  ) : (
                    "Picked"
                  )}
                </span>
              </button>
            </li>
          );
        })}
    </ul>
  );
}
