import type { DeckGame } from "@/lib/decks/deck";

export const PRACTICE_HREF = "/replays/practice";

export function watchHref(id: string): string {
  return `/replays/watch?id=${encodeURIComponent(id)}`;
}

export function reviewHref(id: string): string {
  return `${watchHref(id)}&review`;
}

const PLAY_PATHS: Record<DeckGame, string> = { resonance: "/play", combat: "/combat" };

export function builderAddress(game: DeckGame, deckId: string): string {
  return `/decks?${new URLSearchParams({ game, deck: deckId })}`;
}

export function playAddress(game: DeckGame, deckId: string): string {
  return `${PLAY_PATHS[game]}?${new URLSearchParams({ deck: deckId })}`;
}

/** A run's launch screen, with any choices made already. */
function launchAddress(path: string, choices: Record<string, string>): string {
  return `${path}?${new URLSearchParams(choices).toString() || "setup"}`;
}

export function expeditionAddress(choices: { ship?: string; tier?: string; seed?: string } = {}): string {
  return launchAddress("/expedition", choices);
}

export function ascentAddress(choices: { faction?: string; tier?: string; seed?: string } = {}): string {
  return launchAddress("/ascent", choices);
}
