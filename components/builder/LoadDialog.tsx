import { Copy, Trash2, Undo2 } from "lucide-react";
import { useState, type ReactElement, type ReactNode } from "react";
import { describeDeck, legalityObstacle, ownershipObstacle } from "@/components/decks/deck-choices";
import { DeckEmblem } from "@/components/decks/DeckPicker";
import { matchesSearch, SearchField } from "@/components/decks/Filters";
import { Button, IconButton } from "@/components/ui/Button";
import { Dialog } from "@/components/ui/Dialog";
import { usePaged } from "@/components/ui/use-paged";
import { tidyName, type Deck, type DeckGame } from "@/lib/decks/deck";
import { prebuiltDecks } from "@/lib/decks/prebuilt";
import { discardDeck, duplicateDeck, openDeck, shelf, type ShelfDeck } from "@/lib/stores/deck-bench";
import { useSavedDecks } from "@/lib/stores/decks";
import { useProfile } from "@/lib/stores/profile";

/** Fewer decks than this fit in the dialog, and need no search. */
const SEARCH_FROM = 8;

interface Deletion {
  item: ShelfDeck;
  restore: () => void;
}

export function LoadDialog({ game, onClose }: { game: DeckGame; onClose: () => void }): ReactElement {
  // Subscribing redraws the shelf after a copy, and when another tab saves.
  useSavedDecks();
  const profile = useProfile();
  const [deletions, setDeletions] = useState<Deletion[]>([]);
  const [search, setSearch] = useState("");
  // A deleted deck keeps its row, so that a double click cannot fall on the next one.
  const own = [
    ...shelf().filter(({ deck }) => deck.game === game),
    ...deletions.map(({ item }) => item),
  ].sort((a, b) => b.updatedAt - a.updatedAt);
  const found = own.filter(({ deck }) => matchesSearch(`${deck.name} ${describeDeck(deck)}`, search));
  const { shown, rest, showMore } = usePaged(found);

  const open = (id: string): void => {
    openDeck(id);
    onClose();
  };
  const marksOf = ({ deck, base, unsaved }: ShelfDeck): string[] => [
    ...(unsaved ? [base ? "Unsaved changes" : "Not saved yet"] : []),
    ...(legalityObstacle(deck) ? ["Unfinished"] : []),
    ...(profile && ownershipObstacle(deck, profile) ? ["Online only"] : []),
  ];

  const ownRow = (item: ShelfDeck): ReactElement => {
    const name = tidyName(item.deck.name);
    const deletion = deletions.find((other) => other.item === item);
    if (deletion) {
      const restore = (): void => {
        deletion.restore();
        setDeletions(deletions.filter((other) => other !== deletion));
      };
      return (
        <li
          key={item.id}
          className="flex min-h-14.5 items-center gap-3 rounded-xl border border-dashed border-line px-2"
        >
          <Button autoFocus size="sm" icon={Undo2} onClick={restore}>
            Undo
          </Button>
          <span role="status" className="truncate text-sm text-muted">
            Deleted {name}
          </span>
        </li>
      );
    }
    const remove = (): void => setDeletions([...deletions, { item, restore: discardDeck(item) }]);
    return (
      <DeckRow
        key={item.id}
        deck={item.deck}
        detail={describeDeck(item.deck)}
        marks={marksOf(item)}
        onOpen={() => open(item.id)}
      >
        <IconButton
          icon={Copy}
          label={`Duplicate ${name}`}
          data-once
          onClick={() => duplicateDeck(item.deck)}
        />
        <IconButton icon={Trash2} label={`Delete ${name}`} onClick={remove} />
      </DeckRow>
    );
  };

  return (
    <Dialog title="Load a deck" size="lg" onClose={onClose}>
      <div className="grid gap-5 md:grid-cols-2">
        <section className="min-w-0">
          <h3 className="eyebrow mb-2">Your decks</h3>
          {own.length >= SEARCH_FROM && (
            <div className="mb-2">
              <SearchField label="Search your decks" value={search} onChange={setSearch} />
            </div>
          )}
          {found.length === 0 ? (
            <p className="rounded-xl border border-dashed border-line p-5 text-center text-sm text-muted">
              {own.length === 0 ? "None yet. Open a prebuilt deck and make it yours." : "No deck matches."}
            </p>
          ) : (
            <ul className="-m-1 max-h-96 space-y-1.5 overflow-y-auto p-1">
              {shown.map(ownRow)}
              {rest > 0 && (
                <li>
                  <Button className="w-full" onClick={showMore}>
                    Show older decks ({rest})
                  </Button>
                </li>
              )}
            </ul>
          )}
        </section>
        <section className="min-w-0">
          <h3 className="eyebrow mb-2">Start from a prebuilt deck</h3>
          <ul className="space-y-1.5">
            {prebuiltDecks(game).map(({ id, deck, strategy }) => (
              <DeckRow key={id} deck={deck} detail={strategy} onOpen={() => open(id)} />
            ))}
          </ul>
        </section>
      </div>
    </Dialog>
  );
}

interface DeckRowProps {
  deck: Deck;
  detail: string;
  marks?: string[];
  onOpen: () => void;
  children?: ReactNode;
}

function DeckRow({ deck, detail, marks = [], onOpen, children }: DeckRowProps): ReactElement {
  return (
    <li className="flex items-center rounded-xl border border-line bg-deep transition hover:border-faint">
      <button
        type="button"
        onClick={onOpen}
        className="flex min-w-0 flex-1 items-center gap-3 rounded-xl p-2 text-left"
      >
        <DeckEmblem deck={deck} />
        <span className="min-w-0">
          <span className="block truncate font-display font-semibold">{tidyName(deck.name)}</span>
          <span className="block text-xs text-muted">
            {detail}
            {marks.length > 0 && <span className="text-warn"> · {marks.join(" · ")}</span>}
          </span>
        </span>
      </button>
      {children}
    </li>
  );
}
