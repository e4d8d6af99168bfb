import clsx from "clsx";
import { Check, Play, Redo2, Save, TriangleAlert, Undo2, WandSparkles } from "lucide-react";
import { useRouter } from "next/navigation";
import type { ReactElement } from "react";
import { playAddress } from "@/components/game/links";
import { Button, IconButton } from "@/components/ui/Button";
import { problemsOf, type Deck } from "@/lib/decks/deck";
import { findPrebuilt } from "@/lib/decks/prebuilt";
import { counted } from "@/lib/engine/core/words";
import { editDeck, isStored, redo, saveBench, undo, useBench } from "@/lib/stores/deck-bench";
import { notify } from "@/lib/stores/notices";
import type { BuilderParts } from "./parts";

export function DeckActions<Id extends string>({
  deck,
  parts,
}: {
  deck: Deck;
  parts: BuilderParts<Id>;
}): ReactElement {
  const router = useRouter();
  const prebuiltId = useBench(({ bench }) => findPrebuilt(bench?.id ?? "")?.id);
  const [problem] = problemsOf(deck);
  // Any prebuilt deck can be borrowed for practice.
  const obstacle = prebuiltId ? null : (problem ?? parts.obstacle);

  const fill = (): void => {
    const filled = parts.autoFill();
    if (filled.length > parts.cards.length) return parts.onCards(parts.look.sort(filled));
    const text = problem
      ? "Auto-Fill only adds cards, and this deck needs some removed."
      : `With ${counted(filled.length, "card")}, the deck is complete.`;
    notify({ tone: "info", text });
  };
  const play = (): void => {
    if (obstacle) notify({ tone: "info", text: obstacle });
    else router.push(playAddress(deck.game, prebuiltId ?? saveBench().id));
  };

  return (
    <div className="bottom-14.5 -mx-3 -mb-3 flex gap-1.5 rounded-b-[0.875rem] p-3 pt-1.5 *:flex-auto *:gap-1.5 *:px-2 max-md:not-short:sticky max-md:bg-deep">
      <Button icon={WandSparkles} onClick={fill}>
        Auto-Fill
      </Button>
      <Button icon={Save} onClick={saveBench}>
        Save Deck
      </Button>
      <Button tone="primary" icon={Play} aria-disabled={obstacle !== null} onClick={play}>
        Play
      </Button>
    </div>
  );
}

export function HistoryButtons({ className }: { className?: string }): ReactElement {
  const canUndo = useBench(({ bench }) => Boolean(bench?.past.length));
  const canRedo = useBench(({ bench }) => Boolean(bench?.future.length));
  return (
    <div className={clsx("flex", className)}>
      <IconButton icon={Undo2} label="Undo" aria-disabled={!canUndo} onClick={undo} />
      <IconButton icon={Redo2} label="Redo" aria-disabled={!canRedo} onClick={redo} />
    </div>
  );
}

export function SaveState(): ReactElement {
  const bench = useBench((state) => state.bench);
  const { base, unsaved } = bench ?? {};
  const isLost = bench !== null && !isStored(bench);
  const Icon = isLost ? TriangleAlert : base && !unsaved && Check;
  return (
    <p className="flex items-center gap-1.5 text-xs text-muted">
      <span
        role="status"
        className={clsx("flex items-center gap-1", isLost ? "text-warn" : !unsaved && "text-good")}
      >
        {Icon && <Icon aria-hidden className="size-3.5" />}
        {isLost ? "Not stored" : unsaved ? "Draft" : base && "Saved"}
      </span>
      {base && unsaved && (
        <button type="button" className="text-accent underline" onClick={() => editDeck(base.deck)}>
          Back to saved
        </button>
      )}
    </p>
  );
}
