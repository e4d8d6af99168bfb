import { useEffect, useState, type ReactElement } from "react";
import { Button } from "@/components/ui/Button";
import { Dialog } from "@/components/ui/Dialog";
import { Meter } from "@/components/ui/Meter";
import type { Deck } from "@/lib/decks/deck";
import { withSwaps } from "@/lib/decks/swaps";
import { undo } from "@/lib/stores/deck-bench";
import { NEW_TEST, startDeckTest, type DeckTest } from "@/lib/stores/deck-test";
import type { BuilderParts } from "../parts";
import { Matchups } from "./Matchups";
import { Suggestion } from "./Suggestion";

const STATUS: Record<DeckTest["stage"], string> = {
  matchups: "Playing each opponent…",
  swaps: "Trying swaps…",
  finished: "Finished.",
  stopped: "Stopped. These are the results so far.",
  failed: "The test could not run in this browser.",
};

interface DeckTestDialogProps {
  deck: Deck;
  parts: BuilderParts<string>;
  onClose: () => void;
}

export function DeckTestDialog({ deck, parts, onClose }: DeckTestDialogProps): ReactElement {
  // The results stay those of the deck that was tested, while a swap changes the open one.
  const [tested, setTested] = useState({ deck, limit: parts.swapLimit });
  const [test, setTest] = useState(NEW_TEST);
  const [swapped, setSwapped] = useState(false);
  const { stage, percent, matchups, advice } = test;
  const running = stage === "matchups" || stage === "swaps";
  useEffect(
    () => (running ? startDeckTest(tested.deck, tested.limit, setTest) : undefined),
    [tested, running],
  );

  const restart = (): void => {
    setTested({ deck, limit: parts.swapLimit });
    setTest(NEW_TEST);
    setSwapped(false);
  };
  const toggleSwaps = (): void => {
    if (swapped) undo();
    else parts.onCards(parts.look.sort(withSwaps(deck, advice?.swaps ?? []).cards));
    setSwapped(!swapped);
  };
  const [action, act] = running
    ? ["Stop", (): void => setTest({ ...test, stage: "stopped" })]
    : stage === "finished"
      ? ["Done", onClose]
      : ["Start again", restart];
  const footer = (
    <>
      {swapped && <Button onClick={restart}>Test the new deck</Button>}
      <Button data-once onClick={act}>
        {action}
      </Button>
    </>
  );

  return (
    <Dialog title="Test this deck" size="lg" onClose={onClose} footer={footer}>
      <div className="mb-1.5 flex justify-between gap-3 text-sm">
        <p role="status">{STATUS[stage]}</p>
        {running && <p className="text-muted">{percent}%</p>}
      </div>
      <Meter label="Games played" value={percent} max={100} />
      {stage === "finished" && (
        <Suggestion
          game={deck.game}
          advice={advice}
          look={parts.look}
          swapped={swapped}
          onToggle={toggleSwaps}
        />
      )}
      <Matchups game={deck.game} results={matchups} />
    </Dialog>
  );
}
