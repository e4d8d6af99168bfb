import * as z from "zod/mini";
import { deckSchema, UNTITLED, type Deck } from "@/lib/decks/deck";
import { STARTING_SHIP } from "@/lib/engine/combat/ships";
import { sameJson } from "@/lib/engine/core/same-json";
import { fieldsOf, salvageFields, type Format } from "./format";
import { newId } from "./id";
import { localNames, readEntry, watchLocal, writeEntry } from "./local";

export interface SavedDeck {
  id: string;
  createdAt: number;
  updatedAt: number;
  /** May be unfinished or illegal. */
  deck: Deck;
}

/** Followed by the deck's id. */
export const DECK_PREFIX = "deck:";

const savedDeckSchema = z.object({
  id: z.string(),
  createdAt: z.number(),
  updatedAt: z.number(),
  deck: deckSchema,
});

const BLANK_DECKS: readonly Deck[] = [
  { game: "combat", name: UNTITLED, ship: STARTING_SHIP, cards: [] },
  { game: "resonance", name: UNTITLED, faction: "spades", cards: [] },
];

export const deckFormat: Format<SavedDeck> = {
  label: "A saved deck",
  upgrades: [],
  schema: savedDeckSchema,
  salvage(data) {
    const fields = fieldsOf(fieldsOf(data).deck);
    const blank = BLANK_DECKS.find(({ game }) => game === fields.game);
    if (!blank) return null;
    const cards = Object.values(fieldsOf(fields.cards)).filter(
      (card) => deckSchema.safeParse({ ...blank, cards: [card] }).success,
    );
    const deck = salvageFields(deckSchema, blank, { ...fields, cards });
    return salvageFields(savedDeckSchema, { id: "", createdAt: 0, updatedAt: 0, deck }, data);
  },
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

export function readDeck(id: string): SavedDeck | null {
  const saved = readEntry(DECK_PREFIX + id, deckFormat);
  // The key is the identity: a recovered deck may have lost its own.
  return saved && { ...saved, id };
}

/** Edits that have not been saved yet. Each deck has its own, so that tabs do not overwrite each other's. */
export interface DeckDraft {
  /** The saved deck's id, if it has one. */
  id: string;
  updatedAt: number;
  deck: Deck;
  /** The saved deck that the edits started from. */
  base: SavedDeck | null;
}

export const DRAFT_PREFIX = "deck-draft:";

export const draftFormat: Format<DeckDraft> = {
  label: "A deck's unsaved changes",
  upgrades: [],
  schema: z.object({
    id: z.string(),
    updatedAt: z.number(),
    deck: deckSchema,
    base: z.nullable(deckFormat.schema),
  }),
};

export function listDrafts(): DeckDraft[] {
  return localNames(DRAFT_PREFIX).flatMap((name) => readEntry(name, draftFormat) ?? []);
}

export function readDraft(id: string): DeckDraft | null {
  return readEntry(DRAFT_PREFIX + id, draftFormat);
}

export function putDraft(draft: DeckDraft): void {
  writeEntry(DRAFT_PREFIX + draft.id, draftFormat, draft);
}

export function removeDraft(id: string): void {
  writeEntry(DRAFT_PREFIX + id, draftFormat, null);
}
