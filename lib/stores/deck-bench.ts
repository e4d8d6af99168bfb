import { create } from "zustand";
import { CATALOGS, makeDeck } from "@/lib/decks/catalog";
import { tidyName, UNTITLED, type Deck, type DeckGame } from "@/lib/decks/deck";
import { findPrebuilt } from "@/lib/decks/prebuilt";
import { at } from "@/lib/engine/core/list";
import {
  DECK_PREFIX,
  DRAFT_PREFIX,
  listDrafts,
  putDraft,
  readDeck,
  readDraft,
  removeDraft,
  type DeckDraft,
  type SavedDeck,
} from "@/lib/storage/decks";
import { newId } from "@/lib/storage/id";
import { sameJson } from "@/lib/engine/core/same-json";
import { isHeldLocally } from "@/lib/storage/local";
import { announceFork, deleteDeck, restoreDeck, saveDeck, savedDecks } from "./decks";

/** The id of an empty deck that has not been touched yet. */
export const BLANK = "new";
const UNDO_STEPS = 200;

/** One of the player's decks: saved, edited since, or never saved. */
export interface ShelfDeck extends DeckDraft {
  unsaved: boolean;
}

/** The deck open in the Deck Builder. Until its first edit, a prebuilt or blank deck keeps its own id. */
export interface Bench {
  id: string;
  deck: Deck;
  base: SavedDeck | null;
  unsaved: boolean;
  past: Deck[];
  future: Deck[];
}

export const useBench = create<{ bench: Bench | null }>(() => ({ bench: null }));

/** Most recently changed first. */
export function shelf(): ShelfDeck[] {
  const drafts = currentDrafts().map((draft) => ({ ...draft, unsaved: true }));
  const untouched = savedDecks()
    .filter(({ id }) => drafts.every((draft) => draft.id !== id))
    .map((saved) => ({
      id: saved.id,
      updatedAt: saved.updatedAt,
      deck: saved.deck,
      base: saved,
      unsaved: false,
    }));
  return [...drafts, ...untouched].sort((a, b) => b.updatedAt - a.updatedAt);
}

/** Whether the deck that is saved under this id is no longer the one that an edit started from. */
function isOutdated({ id, base }: Pick<DeckDraft, "id" | "base">): boolean {
  const saved = readDeck(id);
  return saved !== null && !sameJson(saved.deck, base?.deck);
}

/** An outdated draft, as an old backup brings, becomes a deck of its own: it must not hide or take the saved one. */
function currentDrafts(): DeckDraft[] {
  for (const draft of listDrafts().filter(isOutdated)) {
    const isKnown = [...listDrafts(), ...savedDecks()].some(
      (other) => other.id !== draft.id && sameJson(other.deck, draft.deck),
    );
    if (!isKnown && !sameJson(readDeck(draft.id)?.deck, draft.deck))
      putDraft({ ...draft, id: newId(), base: null });
    removeDraft(draft.id);
  }
  return listDrafts();
}

/** Opens one of the player's decks or a prebuilt one. Returns false if no deck has this id. */
export function openDeck(id: string): boolean {
  const prebuilt = findPrebuilt(id);
  const found = prebuilt
    ? { ...prebuilt, base: null, unsaved: false }
    : shelf().find((item) => item.id === id);
  if (found) show(found);
  return found !== undefined;
}

export function openBlank(game: DeckGame): void {
  const deck = makeDeck(game, UNTITLED, at(CATALOGS[game].leaders, 0).id, []);
  show({ id: BLANK, deck, base: null, unsaved: false });
}

/** The deck last worked on, of one game or of either. */
export function openLatest(game?: DeckGame): void {
  const latest = shelf().find(({ deck }) => game === undefined || deck.game === game);
  if (latest) show(latest);
  else openBlank(game ?? "resonance");
}

/** The same link opened twice does not make a second copy. */
export function openImported(deck: Deck): void {
  const twin = shelf().find((item) => sameJson(item.deck, deck));
  if (twin) show(twin);
  else keep({ id: newId(), deck, base: null, unsaved: true, past: [], future: [] });
}

export function editDeck(deck: Deck): void {
  const bench = current();
  if (sameJson(deck, bench.deck)) return;
  keep({ ...bench, deck, past: [...bench.past, bench.deck].slice(-UNDO_STEPS), future: [] });
}

/** Letters typed in a row are one step to undo. */
export function renameDeck(name: string): void {
  const bench = current();
  const deck = { ...bench.deck, name };
  const before = bench.past.at(-1);
  if (before && sameJson({ ...before, name }, deck)) keep({ ...bench, deck, future: [] });
  else editDeck(deck);
}

export function undo(): void {
  const { past, future, ...bench } = current();
  const deck = past.at(-1);
  if (deck) keep({ ...bench, deck, past: past.slice(0, -1), future: [bench.deck, ...future] });
}

export function redo(): void {
  const { past, future, ...bench } = current();
  const [deck, ...later] = future;
  if (deck) keep({ ...bench, deck, past: [...past, bench.deck], future: later });
}

export function saveBench(): SavedDeck {
  const bench = current();
  const saved = saveDeck({ ...bench.deck, name: tidyName(bench.deck.name) }, bench.base);
  if (!isEditedElsewhere(bench.id)) removeDraft(bench.id);
  useBench.setState({ bench: { ...bench, id: saved.id, deck: saved.deck, base: saved, unsaved: false } });
  return saved;
}

/** False if the browser has refused the deck or its draft, which then last only as long as this tab. */
export function isStored({ id }: Bench): boolean {
  return !isHeldLocally(DECK_PREFIX + id) && !isHeldLocally(DRAFT_PREFIX + id);
}

export function duplicateDeck(deck: Deck): SavedDeck {
  return saveDeck({ ...deck, name: tidyName(`Copy of ${deck.name}`) }, null);
}

/** Deletes a deck with its unsaved changes. Returns the function that brings both back. */
export function discardDeck({ id, deck }: ShelfDeck): () => void {
  // Read afresh, since another tab may have changed either since the list was drawn.
  const [saved, draft] = [readDeck(id), readDraft(id)];
  removeDraft(id);
  deleteDeck(id);
  if (current().id === id) openLatest(deck.game);
  return () => {
    if (draft) putDraft(draft);
    if (saved) restoreDeck(saved);
    openDeck(id);
  };
}

function current(): Bench {
  const { bench } = useBench.getState();
  if (!bench) throw new Error("No deck is open");
  return bench;
}

function show({ id, deck, base, unsaved }: Omit<Bench, "past" | "future">): void {
  useBench.setState({ bench: { id, deck, base, unsaved, past: [], future: [] } });
}

/** Whether the stored draft is another tab's work, which this tab has not seen. */
function isEditedElsewhere(id: string): boolean {
  const draft = readDraft(id);
  return draft !== null && !sameJson(draft.deck, current().deck);
}

/** Every edit is written at once, so that a reload or a closed tab loses nothing. */
function keep(bench: Bench): void {
  const { deck } = bench;
  // Another tab may have saved the very deck that this one shows, which is no conflict.
  const saved = readDeck(bench.id);
  const known = saved && sameJson(saved.deck, useBench.getState().bench?.deck) ? saved : bench.base;
  const forked = isEditedElsewhere(bench.id) || isOutdated({ id: bench.id, base: known });
  if (forked) announceFork(deck);
  const base = forked ? null : known;
  const id = forked || bench.id === BLANK || findPrebuilt(bench.id) ? newId() : bench.id;
  const unsaved = !sameJson(deck, base?.deck);
  if (unsaved) putDraft({ id, updatedAt: Date.now(), deck, base });
  else removeDraft(id);
  useBench.setState({ bench: { ...bench, id, base, unsaved } });
}

export { newId as newSampleSeed };
