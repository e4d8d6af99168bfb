import { useEffect, useState, type ReactElement } from "react";
import { Button } from "@/components/ui/Button";
import { IntervalBar } from "@/components/ui/charts";
import { Dialog } from "@/components/ui/Dialog";
import { Meter } from "@/components/ui/Meter";
import { winRate, type WinRate } from "@/lib/ai/interval";
import type { Tally } from "@/lib/ai/simulate";
import type { Deck } from "@/lib/decks/deck";
import { prebuiltDecks } from "@/lib/decks/prebuilt";
import { at, sumBy } from "@/lib/engine/core/list";
import { counted } from "@/lib/engine/core/words";
import { startDeckTest, TEST_GAMES } from "@/lib/stores/deck-trials";
import { DeckEmblem } from "./DeckPicker";

export function DeckTestDialog({ deck, onClose }: { deck: Deck; onClose: () => void }): ReactElement {
  const [tallies, setTallies] = useState<Tally[]>([]);
  const [halt, setHalt] = useState<"cancelled" | "failed" | null>(null);
  useEffect(() => {
    if (halt) return;
    return startDeckTest(deck, { onReport: setTallies, onFailure: () => setHalt("failed") });
  }, [deck, halt]);

  const opponents = prebuiltDecks(deck.game);
  const played = sumBy(tallies, ({ games }) => games);
  const total = opponents.length * TEST_GAMES;
  const status = halt ?? (played === total ? "finished" : "running");
  const restart = (): void => {
    setTallies([]);
    setHalt(null);
  };
  const { words, action, run } = {
    running: { words: "Playing…", action: "Cancel", run: () => setHalt("cancelled") },
    finished: { words: "Finished.", action: "Done", run: onClose },
    cancelled: { words: "Cancelled. These are the results so far.", action: "Start again", run: restart },
    failed: { words: "The test could not run in this browser.", action: "Try again", run: restart },
  }[status];

  return (
    <Dialog
      title="Test this deck"
      onClose={onClose}
      footer={
        <Button data-once onClick={run}>
          {action}
        </Button>
      }
    >
      <div className="mb-1.5 flex justify-between gap-3 text-sm">
        <p role="status">{words}</p>
        <p className="whitespace-nowrap text-muted">
          {played.toLocaleString("en-US")} of {counted(total, "game")}
        </p>
      </div>
      <Meter label="Games played" value={played} max={total} />
      <ul aria-label="Win rate against each prebuilt deck" className="my-4 space-y-2.5">
        {opponents.map(({ id, deck: opponent }, index) => (
          <Matchup key={id} opponent={opponent} tally={tallies[index]} />
        ))}
      </ul>
      <p className="text-xs text-muted">
        The Normal NPC plays both sides, and they take turns to go first. The dot is your win rate, with a
        draw as half a win; the band is its 95% interval, and the line is 50%.
      </p>
    </Dialog>
  );
}

function verdictOf({ low, high }: WinRate): { word: string; colour: string } {
  if (low > 0.5) return { word: "Favoured", colour: "var(--color-good)" };
  if (high < 0.5) return { word: "Behind", colour: "var(--color-bad)" };
  return { word: "Too close to call", colour: "var(--color-accent)" };
}

function Matchup({ opponent, tally }: { opponent: Deck; tally?: Tally }): ReactElement {
  const estimate = tally ? winRate(at(tally.wins, 0) + tally.draws / 2, tally.games) : null;
  const verdict = estimate && verdictOf(estimate);
  const percent = (fraction: number): number => Math.round(fraction * 100);
  return (
    <li className="flex items-center gap-3">
      <DeckEmblem deck={opponent} />
      <div className="min-w-0 flex-1">
        <p className="mb-1 flex items-baseline justify-between gap-2 text-sm">
          <span className="truncate font-display font-semibold">{opponent.name}</span>
          <span className="text-xs whitespace-nowrap" style={{ color: verdict?.colour }}>
            {verdict?.word}
          </span>
        </p>
        <IntervalBar estimate={estimate} colour={verdict?.colour ?? "none"} />
      </div>
      <p className="w-14 text-right leading-tight">
        <strong className="block font-display text-lg leading-tight">
          {estimate ? `${percent(estimate.rate)}%` : "–"}
        </strong>{" "}
        <span className="text-xs text-muted">
          {estimate && `${percent(estimate.low)}–${percent(estimate.high)}%`}
        </span>
      </p>
    </li>
  );
}
