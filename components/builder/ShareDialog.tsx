import { Copy, Download } from "lucide-react";
import { useState, type ReactElement } from "react";
import { Button } from "@/components/ui/Button";
import { Choice } from "@/components/ui/Choice";
import { Dialog } from "@/components/ui/Dialog";
import { copyText, downloadText } from "@/components/ui/files";
import type { Deck } from "@/lib/decks/deck";
import { shareCode, shareLink } from "@/lib/decks/share-code";
import { deckFileName, deckJson, deckText } from "@/lib/decks/write-deck";

interface Form {
  hint: string;
  write: (deck: Deck) => string;
  file?: { extension: string; type: string };
}

const FORM_NAMES = ["Link", "Code", "List", "JSON"] as const;
const FORMS: Record<(typeof FORM_NAMES)[number], Form> = {
  Link: {
    hint: "Opens this deck for anyone who can reach this address.",
    write: (deck) => shareLink(deck, window.location.origin),
  },
  Code: { hint: "Paste it into Import in any copy of the game.", write: shareCode },
  List: {
    hint: "For people to read. Import reads it too.",
    write: deckText,
    file: { extension: "txt", type: "text/plain" },
  },
  JSON: {
    hint: "The deck file, which the command line also takes.",
    write: deckJson,
    file: { extension: "json", type: "application/json" },
  },
};

export function ShareDialog({ deck, onClose }: { deck: Deck; onClose: () => void }): ReactElement {
  const [name, setName] = useState<keyof typeof FORMS>("Link");
  const { hint, write, file } = FORMS[name];
  const text = write(deck);
  const footer = (
    <>
      {file && (
        <Button
          icon={Download}
          onClick={() => downloadText(deckFileName(deck, file.extension), text, file.type)}
        >
          Download
        </Button>
      )}
      <Button tone="primary" icon={Copy} onClick={() => void copyText(text, name)}>
        Copy
      </Button>
    </>
  );
  return (
    <Dialog title="Share this deck" onClose={onClose} footer={footer}>
      <Choice
        label="Form"
        hideLabel
        value={name}
        options={FORM_NAMES.map((value) => ({ value, label: value }))}
        onChange={setName}
      />
      <label className="mt-3 block text-sm text-muted">
        {hint}
        <textarea
          readOnly
          value={text}
          rows={8}
          onFocus={(event) => event.target.select()}
          className="field mt-2 block w-full font-mono text-sm break-all"
        />
      </label>
    </Dialog>
  );
}
