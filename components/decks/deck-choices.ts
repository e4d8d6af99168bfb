import { useMemo } from "react";
import { leaderName } from "@/lib/decks/catalog";
import { isFor, problemsOf, type Deck, type DeckGame, type DeckOf } from "@/lib/decks/deck";
import { prebuiltDecks } from "@/lib/decks/prebuilt";
import { at } from "@/lib/engine/core/list";
import { counted, listed } from "@/lib/engine/core/words";
import type { DeckFormat } from "@/lib/engine/resonance/deck";
import { missingCards, ownsShip, starterProfile, type Profile } from "@/lib/progression/profile";
import { useSavedDecks } from "@/lib/stores/decks";
import { useProfile } from "@/lib/stores/profile";

export interface DeckChoice<G extends DeckGame = DeckGame> {
  /** A prebuilt deck's id or a saved deck's. */
  id: string;
  deck: DeckOf<G>;
  prebuilt: boolean;
  blurb: string;
  /** Why it cannot be played here, or null. */
  obstacle: string | null;
  /** A prebuilt deck with cards or a ship that the player does not own: practice, which pays nothing. */
  borrowed: boolean;
}

interface ChoiceOptions {
  format?: DeckFormat;
  /** For an NPC, who owns every card. */
  prebuiltOnly?: boolean;
  /** Online, every card and ship is open to everyone. */
  online?: boolean;
}

/** The prebuilt decks at once, and the saved ones after them as soon as the save has been read. */
export function useDeckChoices<G extends DeckGame>(game: G, options: ChoiceOptions = {}): DeckChoice<G>[] {
  const { format, prebuiltOnly = false, online = false } = options;
  const saved = useSavedDecks();
  const profile = useProfile();

  return useMemo(() => {
    const prebuilt = prebuiltDecks(game).map(({ id, deck, strategy }) => ({
      id,
      deck,
      prebuilt: true,
      blurb: strategy,
      obstacle: legalityObstacle(deck, format),
      borrowed: !prebuiltOnly && !online && unowned(deck, profile ?? starterProfile()) !== null,
    }));
    if (prebuiltOnly || !saved || !profile) return prebuilt;
    const own = saved.flatMap(({ id, deck }) => {
      if (!isFor(game, deck)) return [];
      const obstacle = legalityObstacle(deck, format) ?? (online ? null : ownershipObstacle(deck, profile));
      return { id, deck, prebuilt: false, blurb: describeDeck(deck), obstacle, borrowed: false };
    });
    return [...prebuilt, ...own];
  }, [game, format, prebuiltOnly, online, saved, profile]);
}

/** The choice with this id if it can be played, or else the first that can. */
export function chosenDeck<G extends DeckGame>(
  choices: readonly DeckChoice<G>[],
  id: string | null | undefined,
): DeckChoice<G> {
  const playable = choices.filter(({ obstacle }) => obstacle === null);
  return playable.find((choice) => choice.id === id) ?? at(playable, 0);
}

export function describeDeck(deck: Deck): string {
  return `${leaderName(deck)}, ${counted(deck.cards.length, "card")}`;
}

export function legalityObstacle(deck: Deck, format?: DeckFormat): string | null {
  const [problem] = problemsOf(deck, format);
  if (problem === undefined) return null;
  return `${problemsOf(deck).length > 0 ? "Unfinished" : "Constructed only"}: ${problem}`;
}

export function ownershipObstacle(deck: Deck, profile: Profile): string | null {
  const lacking = unowned(deck, profile);
  return lacking && `Online only: You don't own ${lacking}.`;
}

function unowned(deck: Deck, profile: Profile): string | null {
  if (deck.game !== "combat") return null;
  const missing = missingCards(profile, deck.cards).length;
  const lacking = [
    ...(ownsShip(profile, deck.ship) ? [] : [`the ${leaderName(deck)}`]),
    ...(missing === 0 ? [] : [`${missing} of its cards`]),
  ];
  return listed(lacking, "or") || null;
}
