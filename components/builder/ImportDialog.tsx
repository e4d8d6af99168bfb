import { FileUp } from "lucide-react";
import { useState, type DragEvent, type ReactElement } from "react";
import { describeDeck } from "@/components/decks/deck-choices";
import { DeckEmblem } from "@/components/decks/DeckPicker";
import { Remarks } from "@/components/decks/Stats";
import { Button } from "@/components/ui/Button";
import { Dialog } from "@/components/ui/Dialog";
import { FileButton } from "@/components/ui/files";
import { GAME_NAMES, problemsOf } from "@/lib/decks/deck";
import { readDeck, type DeckReading } from "@/lib/decks/read-deck";
import { decodeText, MAX_DECK_BYTES } from "@/lib/decks/read/decode";
import { refuse, type Result } from "@/lib/engine/core/result";
import { openImported } from "@/lib/stores/deck-bench";

const EXAMPLE = "Ship: cruiser\n2 Plasma Bolt\nGuided Missile x2\n\nor  AS 2S 3S, 10♥, Queen of Clubs";

interface Input {
  text: string;
  reading: Result<DeckReading> | null;
}

function typed(text: string): Input {
  return { text, reading: text.trim() === "" ? null : readDeck(text) };
}

/** A file's text lands in the box, where a misspelt line can be put right. */
async function fromFile(file: File): Promise<Input> {
  try {
    const decoded = decodeText(new Uint8Array(await file.slice(0, MAX_DECK_BYTES + 1).arrayBuffer()));
    return decoded.ok
      ? { text: decoded.value, reading: readDeck(decoded.value) }
      : { text: "", reading: decoded };
  } catch {
    return { text: "", reading: refuse("unreadable", `${file.name} could not be opened.`) };
  }
}

export function ImportDialog({ onClose }: { onClose: () => void }): ReactElement {
  const [{ text, reading }, setInput] = useState(typed(""));
  const load = (file: File): void => void fromFile(file).then(setInput);
  const drop = (event: DragEvent): void => {
    const [file] = event.dataTransfer.files;
    if (!file) return;
    event.preventDefault();
    load(file);
  };
  const open = (): void => {
    if (reading?.ok) openImported(reading.value.deck);
    onClose();
  };

  const footer = (
    <>
      <FileButton icon={FileUp} onFile={load} className="mr-auto">
        Choose a file
      </FileButton>
      <Button tone="primary" disabled={!reading?.ok} onClick={open}>
        {reading?.ok && reading.value.problems.length > 0 ? "Open the rest" : "Open deck"}
      </Button>
    </>
  );
  return (
    <Dialog title="Import a deck" onClose={onClose} footer={footer}>
      <label className="block text-sm text-muted">
        Paste a share code, a link, a list, spreadsheet rows or JSON, or drop a file here.
        <textarea
          value={text}
          onChange={(event) => setInput(typed(event.target.value))}
          onDrop={drop}
          placeholder={EXAMPLE}
          rows={8}
          spellCheck={false}
          autoCapitalize="off"
          className="field mt-2 block w-full font-mono text-sm"
        />
      </label>
      <div role="status" className="mt-3 min-h-20 text-ink">
        {reading?.ok === false && <Remarks problems={[reading.refusal.message]} />}
        {reading?.ok && <Summary {...reading.value} />}
      </div>
    </Dialog>
  );
}

function Summary({ deck, problems, notes }: DeckReading): ReactElement {
  const illegal = problemsOf(deck);
  return (
    <>
      <div className="mb-2 flex items-center gap-3">
        <DeckEmblem deck={deck} />
        <p className="min-w-0">
          <span className="block truncate font-display font-semibold">{deck.name}</span>
          <span className="text-sm text-muted">
            {GAME_NAMES[deck.game]}: {describeDeck(deck)}
          </span>
        </p>
      </div>
      <Remarks
        good={problems.length + illegal.length === 0 ? ["A legal deck."] : []}
        problems={problems}
        warnings={illegal}
        notes={notes}
      />
    </>
  );
}
