import { FlaskConical, Hand } from "lucide-react";
import { useState, type ReactElement } from "react";
import { Button } from "@/components/ui/Button";
import { problemsOf, type Deck } from "@/lib/decks/deck";
import { notify } from "@/lib/stores/notices";
import { DeckTestDialog } from "./DeckTestDialog";
import type { BuilderParts } from "./parts";
import { SampleHandDialog } from "./SampleHandDialog";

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
      {dialog === "test" && <DeckTestDialog deck={deck} onClose={close} />}
    </>
  );
}
