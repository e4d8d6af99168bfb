import { useMemo } from "react";
import { isFor } from "@/lib/decks/deck";
import type { CardId } from "@/lib/engine/combat/cards";
import { type CombatDeck, deckProblems } from "@/lib/engine/combat/deck";
import { PREBUILT_DECKS } from "@/lib/engine/combat/prebuilt";
import type { ShipId } from "@/lib/engine/combat/ships";
import { automaticDeck } from "@/lib/flight/loadout";
import { missingCards } from "@/lib/progression/profile";
import { useSavedDecks } from "@/lib/stores/decks";
import { useVoyageState } from "@/lib/stores/flight/voyage-context";

interface FlightDeck {
  /** Null for the automatic deck. */
  id: string | null;
  name: string;
  cards: CardId[];
  /** Why it can't be flown with, or null. */
  obstacle: string | null;
}

/** The ship, the decks on offer and the one in use. A deck's cards go in whichever ship is being flown. */
export function useLoadout(): { ship: ShipId; decks: FlightDeck[]; chosen: FlightDeck } {
  const profile = useVoyageState((state) => state.profile);
  const ship = useVoyageState((state) => state.ship);
  const wanted = useVoyageState((state) => state.deck);
  const saved = useSavedDecks();

  return useMemo(() => {
    const offer = (id: string, { name, cards }: CombatDeck): FlightDeck => {
      const unowned = missingCards(profile, cards).length > 0 ? "cards missing" : null;
      return { id, name, cards, obstacle: deckProblems({ cards }).length > 0 ? "unfinished" : unowned };
    };
    const automatic = { id: null, name: "Automatic", cards: automaticDeck(profile, ship), obstacle: null };
    const decks = [
      automatic,
      ...(saved ?? []).flatMap(({ id, deck }) => (isFor("combat", deck) ? offer(id, deck) : [])),
      ...PREBUILT_DECKS.map((deck) => offer(deck.id, deck)),
    ];
    return { ship, decks, chosen: decks.find(({ id, obstacle }) => id === wanted && !obstacle) ?? automatic };
  }, [profile, ship, wanted, saved]);
}
