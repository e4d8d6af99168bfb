import type { DeckGame } from "@/lib/decks/deck";

const PLAY_PATHS: Record<DeckGame, string> = { resonance: "/play", combat: "/combat" };

export function builderAddress(game: DeckGame, deckId: string): string {
  return `/decks?${new URLSearchParams({ game, deck: deckId })}`;
}

export function playAddress(game: DeckGame, deckId: string): string {
  return `${PLAY_PATHS[game]}?${new URLSearchParams({ deck: deckId })}`;
}
