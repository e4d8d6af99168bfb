import type { ReactElement } from "react";
import type { CardId } from "@/lib/engine/resonance/cards";
import type { Faction } from "@/lib/engine/resonance/factions";
import { useSavedDecks } from "@/lib/stores/decks";

interface SavedDeckLoaderProps {
  faction: Faction;
  onLoad: (cards: CardId[]) => void;
}

/** Starts from one of the player's own decks of this faction, with one copy of each of its cards. */
export function SavedDeckLoader({ faction, onLoad }: SavedDeckLoaderProps): ReactElement | null {
  const decks = (useSavedDecks() ?? []).flatMap(({ deck }) =>
    deck.game === "resonance" && deck.faction === faction ? deck : [],
  );
  if (decks.length === 0) return null;
  return (
    <select
      aria-label="Start from a saved deck"
      value=""
      className="field min-h-8 w-24 py-0 text-sm"
      onChange={({ target }) => onLoad([...new Set(decks[Number(target.value)]?.cards)])}
    >
      <option value="" disabled>
        Saved deck
      </option>
      {decks.map(({ name }, index) => (
        <option key={index} value={index}>
          {name}
        </option>
      ))}
    </select>
  );
}
