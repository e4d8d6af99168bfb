import { FlaskConical, Hand, Shuffle } from "lucide-react";
import { useState, type ReactElement } from "react";
import { Button } from "@/components/ui/Button";
import { Dialog } from "@/components/ui/Dialog";
import { onDemand } from "@/components/ui/on-demand";
import { problemsOf, type Deck } from "@/lib/decks/deck";
import { createRng, shuffled } from "@/lib/engine/core/rng";
import { newSampleSeed } from "@/lib/stores/deck-bench";
import { notify } from "@/lib/stores/notices";
import type { BuilderParts } from "./parts";

const DeckTestDialog = onDemand(async () => (await import("./test/DeckTestDialog")).DeckTestDialog);

/** Two ways to try a deck without playing it. */
export function Trials({ deck, parts }: { deck: Deck; parts: BuilderParts<string> }): ReactElement {
  const [dialog, setDialog] = useState<"hand" | "test" | null>(null);
  const close = (): void => setDialog(null);
  const [problem] = problemsOf(deck);
  const isEmpty = deck.cards.length === 0;
  const refuse = (text: string): void => notify({ tone: "info", text });
  return (
    <>
      <Button
        size="sm"
        icon={Hand}
        aria-disabled={isEmpty}
        onClick={() => (isEmpty ? refuse("Add some cards to draw from.") : setDialog("hand"))}
      >
        Sample hand
      </Button>
      <Button
        size="sm"
        icon={FlaskConical}
        aria-disabled={problem !== undefined}
        onClick={() => (problem ? refuse(`Only a legal deck can be tested. ${problem}`) : setDialog("test"))}
      >
        Test this deck
      </Button>
      {dialog === "hand" && <SampleHandDialog parts={parts} onClose={close} />}
      {dialog === "test" && <DeckTestDialog deck={deck} parts={parts} onClose={close} />}
    </>
  );
}

const DEAL_STEP_MS = 50;

function SampleHandDialog({
  parts,
  onClose,
}: {
  parts: BuilderParts<string>;
  onClose: () => void;
}): ReactElement {
  const { look, cards, handSize } = parts;
  const [seed, setSeed] = useState(newSampleSeed);
  const hand = look.sort(shuffled(createRng(seed), cards).slice(0, handSize));
  const footer = (
    <Button tone="primary" icon={Shuffle} onClick={() => setSeed(newSampleSeed())}>
      Draw again
    </Button>
  );
  return (
    <Dialog title="A first turn's hand" size="lg" onClose={onClose} footer={footer}>
      <ul key={seed} aria-label="Sample hand" className="flex flex-wrap justify-center gap-2">
        {hand.map((id, index) => (
          <li
            key={index}
            className="max-w-40 basis-[30%] animate-rise sm:flex-1"
            style={{ animationDelay: `${index * DEAL_STEP_MS}ms` }}
          >
            {look.card(id)}
          </li>
        ))}
      </ul>
      <p role="status" className="mt-4 text-center text-muted">
        {parts.appraise(hand)}
      </p>
    </Dialog>
  );
}
