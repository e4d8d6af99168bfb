import * as z from "zod/mini";
import { deckSchema, type Deck } from "@/lib/decks/deck";
import { deckFormat, type SavedDeck } from "./decks";
import type { Format } from "./format";
import { localNames } from "./local";
import { readEntry, writeEntry } from "./local-entry";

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

const draftFormat: Format<DeckDraft> = {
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
