import { FilePlus2, FolderOpen, Import, Share2 } from "lucide-react";
import { useState, type ReactElement } from "react";
import { Button } from "@/components/ui/Button";
import { Choice } from "@/components/ui/Choice";
import { onDemand } from "@/components/ui/on-demand";
import { DECK_GAMES, GAME_NAMES, type Deck } from "@/lib/decks/deck";
import { openBlank, openLatest } from "@/lib/stores/deck-bench";
import { LoadDialog } from "./LoadDialog";
import { ShareDialog } from "./ShareDialog";

// The deck reader and its parsers are needed only here.
const ImportDialog = onDemand(async () => (await import("./ImportDialog")).ImportDialog);

const GAME_OPTIONS = DECK_GAMES.map((game) => ({ value: game, label: GAME_NAMES[game] }));

export function Toolbar({ deck }: { deck: Deck }): ReactElement {
  const [dialog, setDialog] = useState<"load" | "import" | "share" | null>(null);
  const close = (): void => setDialog(null);
  return (
    <div className="-mt-2 mb-3 flex flex-wrap items-center gap-x-5 gap-y-2">
      <p aria-hidden className="hidden font-display text-2xl font-bold lg:block">
        Deck Builder
      </p>
      <Choice
        label="Game"
        hideLabel
        value={deck.game}
        options={GAME_OPTIONS}
        onChange={openLatest}
        className="max-sm:w-full"
      />
      <div className="flex flex-1 justify-end gap-1.5 *:max-sm:flex-auto *:max-sm:px-2 max-[25rem]:[&_svg]:hidden">
        <Button size="sm" icon={FilePlus2} onClick={() => openBlank(deck.game)}>
          New
        </Button>
        <Button size="sm" icon={FolderOpen} onClick={() => setDialog("load")}>
          Load Deck
        </Button>
        <Button size="sm" icon={Import} onClick={() => setDialog("import")}>
          Import
        </Button>
        <Button size="sm" icon={Share2} onClick={() => setDialog("share")}>
          Share
        </Button>
      </div>
      {dialog === "load" && <LoadDialog game={deck.game} onClose={close} />}
      {dialog === "import" && <ImportDialog onClose={close} />}
      {dialog === "share" && <ShareDialog deck={deck} onClose={close} />}
    </div>
  );
}
