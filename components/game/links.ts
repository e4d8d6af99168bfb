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

/** A game's gallery, with this rival chosen. */
export function rivalAddress(game: DeckGame, rivalId: string): string {
  return `${PLAY_PATHS[game]}?${new URLSearchParams({ rival: rivalId })}`;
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

export const DAILY_HREF = "/daily";

/** Where a daily that has been begun is played. */
export function dailyRunHref({ game, day }: { game: string; day: string }): string {
  return `${DAILY_HREF}/run?${new URLSearchParams({ game, day })}`;
}

/** Where the NPC pilot's run of a daily is watched. */
export function dailyParHref({ game, day }: { game: string; day: string }): string {
  return `${DAILY_HREF}/par?${new URLSearchParams({ game, day })}`;
}
