import type { ReactElement } from "react";
import { chosenDeck, useDeckChoices, type DeckChoice } from "@/components/decks/deck-choices";
import { DeckPicker } from "@/components/decks/DeckPicker";
import { Choice } from "@/components/ui/Choice";
import { SuitIcon } from "@/components/ui/SuitIcon";
import { capitalised } from "@/lib/engine/core/words";
import { FACTION_IDS, FACTIONS, type Faction } from "@/lib/engine/resonance/factions";
import { ladderOf, type Loadout, type Mode } from "@/lib/protocol/online/table";
import { useSavedDecks } from "@/lib/stores/decks";
import { remember, useOnlineMemory } from "@/lib/stores/online/memory";
import { useProfile } from "@/lib/stores/profile";

const FACTION_OPTIONS = FACTION_IDS.map((value) => ({
  value,
  label: (
    <>
      <SuitIcon suit={value} decorative />
      <span className="max-sm:sr-only">{capitalised(value)}</span>
    </>
  ),
}));

function useChoices(mode: Mode): { choices: DeckChoice[]; chosen: DeckChoice; faction: Faction } {
  const game = ladderOf(mode);
  const memory = useOnlineMemory();
  const choices = useDeckChoices(game, { online: true });
  const faction = FACTION_IDS.find((id) => id === memory.faction) ?? FACTION_IDS[0];
  return { choices, chosen: chosenDeck(choices, memory[`${game}Deck`]), faction };
}

/** What the player brings to a table; null until the saved decks have been read. */
export function useLoadout(mode: Mode): Loadout | null {
  const { chosen, faction } = useChoices(mode);
  const saved = useSavedDecks();
  const profile = useProfile();
  if (!saved || !profile) return null;
  if (mode === "dual") return {};
  if (mode === "shared") return { faction };
  const { deck } = chosen;
  return {
    cards: [...deck.cards],
    ...(deck.game === "combat" ? { ship: deck.ship } : { faction: deck.faction }),
  };
}

export function LoadoutPicker({ mode }: { mode: Mode }): ReactElement {
  const { choices, chosen, faction } = useChoices(mode);
  if (mode === "dual") {
    return (
      <div>
        <p className="eyebrow mb-1.5">Your deck</p>
        <p className="text-sm text-muted">
          Bring nothing. Once the match begins, you each declare a faction and build a deck in secret.
        </p>
      </div>
    );
  }
  if (mode === "shared") {
    return (
      <div>
        <Choice
          label="Your faction"
          value={faction}
          options={FACTION_OPTIONS}
          onChange={(next) => remember({ faction: next })}
        />
        <p className="mt-1.5 text-sm text-muted">{FACTIONS[faction].playstyle}</p>
      </div>
    );
  }
  return (
    <DeckPicker
      label="Your deck"
      choices={choices}
      value={chosen.id}
      onChange={({ id }) => remember(mode === "combat" ? { combatDeck: id } : { resonanceDeck: id })}
    />
  );
}
