import { useEffect } from "react";
import { create } from "zustand";
import type { Deck } from "@/lib/decks/deck";
import { listDecks, putDeck, removeDeck, storeDeck, watchDecks, type SavedDeck } from "@/lib/storage/decks";
import { notify } from "./notices";
import { protectSave } from "./save-notices";

const useDeckStore = create<{ decks: SavedDeck[] | null }>(() => ({ decks: null }));

function refresh(): SavedDeck[] {
  const decks = listDecks();
  if (useDeckStore.getState().decks === null) watchDecks(refresh);
  useDeckStore.setState({ decks });
  return decks;
}

/** Newest first. */
export function savedDecks(): SavedDeck[] {
  return useDeckStore.getState().decks ?? refresh();
}

/** Null until the browser's storage has been read; follows other tabs from then on. */
export function useSavedDecks(): SavedDeck[] | null {
  useEffect(() => void savedDecks(), []);
  return useDeckStore((state) => state.decks);
}

/** `base` is the saved deck that the edit started from, or null for a new one. The result is the next base. */
export function saveDeck(deck: Deck, base: SavedDeck | null): SavedDeck {
  const { saved, forked } = storeDeck(deck, base);
  if (forked) announceFork(deck);
  void protectSave();
  refresh();
  return saved;
}

export function announceFork({ name }: Deck): void {
  notify({ tone: "info", text: `Another tab changed “${name}” too, so both versions are kept.` });
}

export function deleteDeck(id: string): void {
  removeDeck(id);
  refresh();
}

/** Undoes a delete. */
export function restoreDeck(saved: SavedDeck): void {
  putDeck(saved);
  refresh();
}
