import * as combat from "@/lib/engine/combat/prebuilt";
import * as resonance from "@/lib/engine/resonance/prebuilt";
import { isFor, type DeckGame, type DeckOf } from "./deck";

export interface Prebuilt<G extends DeckGame = DeckGame> {
  id: string;
  /** How it wants to be played, in a sentence. */
  strategy: string;
  deck: DeckOf<G>;
}

function fromResonance({ id, strategy, ...deck }: resonance.PrebuiltDeck): Prebuilt<"resonance"> {
  return { id, strategy, deck: { game: "resonance", ...deck } };
}

function fromCombat({ id, strategy, ...deck }: combat.PrebuiltDeck): Prebuilt<"combat"> {
  return { id, strategy, deck: { game: "combat", ...deck } };
}

/** Stronger decks for NPCs. They open by id, and are in no list of the prebuilt ones. */
export const TUNED_PREBUILT = resonance.TUNED_DECKS.map(fromResonance);

export const ALL_PREBUILT: readonly Prebuilt[] = [
  ...resonance.PREBUILT_DECKS.map(fromResonance),
  ...combat.PREBUILT_DECKS.map(fromCombat),
];

export function prebuiltDecks<G extends DeckGame>(game: G): Prebuilt<G>[] {
  return ALL_PREBUILT.flatMap(({ deck, ...rest }) => (isFor(game, deck) ? [{ ...rest, deck }] : []));
}

/** The strongest decks that a search has found. */
export function strongestDecks(game: DeckGame): Prebuilt[] {
  return game === "combat" ? combat.SEARCHED_DECKS.map(fromCombat) : TUNED_PREBUILT;
}

/** What a deck is tested against: the prebuilt decks, then the strongest known. */
export function testOpponents(game: DeckGame): Prebuilt[] {
  return [...prebuiltDecks(game), ...strongestDecks(game)];
}

export function findPrebuilt(id: string): Prebuilt | undefined {
  return [...ALL_PREBUILT, ...TUNED_PREBUILT].find((prebuilt) => prebuilt.id === id);
}
