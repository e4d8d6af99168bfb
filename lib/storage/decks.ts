import * as z from "zod/mini";
import { deckSchema, type Deck } from "@/lib/decks/deck";
import type { Format } from "./format";
import { newId } from "./id";
import { localNames, watchLocal } from "./local";
import { readEntry, writeEntry } from "./local-entry";
import { sameJson } from "./same-json";

export interface SavedDeck {
  id: string;
  createdAt: number;
  updatedAt: number;
  /** May be unfinished or illegal. */
  deck: Deck;
}

/** Followed by the deck's id. */
export const DECK_PREFIX = "deck:";

export const deckFormat: Format<SavedDeck> = {
  label: "A saved deck",
  upgrades: [],
  schema: z.object({ id: z.string(), createdAt: z.number(), updatedAt: z.number(), deck: deckSchema }),
};

/** Newest first. */
export function listDecks(): SavedDeck[] {
  return localNames(DECK_PREFIX)
    .flatMap((name) => readDeck(name.slice(DECK_PREFIX.length)) ?? [])
    .sort((a, b) => b.updatedAt - a.updatedAt);
}

/**
 * `base` is the saved deck that the edit started from, or null for a new one. If another tab has changed it
 * since, both are kept: this edit becomes a deck of its own.
 */
export function storeDeck(deck: Deck, base: SavedDeck | null): { saved: SavedDeck; forked: boolean } {
  const now = Date.now();
  const stored = base && readDeck(base.id);
  const forked = stored !== null && !sameJson(stored.deck, base?.deck) && !sameJson(stored.deck, deck);
  const identity = base && !forked ? base : { id: newId(), createdAt: now };
  const saved = { id: identity.id, createdAt: identity.createdAt, updatedAt: now, deck };
  putDeck(saved);
  return { saved, forked };
}

export function putDeck(saved: SavedDeck): void {
  writeEntry(DECK_PREFIX + saved.id, deckFormat, saved);
}

export function removeDeck(id: string): void {
  writeEntry(DECK_PREFIX + id, deckFormat, null);
}

export function watchDecks(onChange: () => void): () => void {
  return watchLocal(DECK_PREFIX, onChange);
}

function readDeck(id: string): SavedDeck | null {
  const saved = readEntry(DECK_PREFIX + id, deckFormat);
  // The key is the identity: a recovered deck may have lost its own.
  return saved && { ...saved, id };
}
