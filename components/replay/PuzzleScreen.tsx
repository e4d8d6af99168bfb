import { ArrowLeft, Lightbulb, RotateCcw } from "lucide-react";
import { useRouter } from "next/navigation";
import { useCallback, useState, type ReactElement } from "react";
import { useStore } from "zustand";
import { BarLayout } from "@/components/game/BarLayout";
import type { GameScreen } from "@/components/game/GameFrame";
import { PRACTICE_HREF } from "@/components/game/links";
import { Button } from "@/components/ui/Button";
import { Dialog } from "@/components/ui/Dialog";
import { useOwned } from "@/components/ui/use-owned";
import type { Judgement } from "@/lib/ai/coach";
import type { GameTypes, Step } from "@/lib/engine/core/contract";
import { at } from "@/lib/engine/core/list";
import { createPuzzle, type Puzzle } from "@/lib/stores/coach";
import type { Timeline } from "@/lib/stores/replay-player";
import { startPractice } from "@/lib/stores/replays";
import { Advice } from "./Advice";

interface PuzzleScreenProps {
  screen: GameScreen;
  timeline: Timeline<GameTypes>;
  steps: Step<GameTypes>[];
  /** The choice to make again. */
  moment: Judgement;
  onLeave: () => void;
}

type AttemptProps = PuzzleScreenProps & { onRestart: () => void };

export function PuzzleScreen(props: PuzzleScreenProps): ReactElement {
  const [tries, setTries] = useState(0);
  return <Attempt key={tries} {...props} onRestart={() => setTries(tries + 1)} />;
}

function closePuzzle(puzzle: Puzzle<GameTypes>): void {
  puzzle.getState().game.getState().close();
}

function Attempt(props: AttemptProps): ReactElement | null {
  const { screen, timeline, steps, moment } = props;
  const open = useCallback(
    () => createPuzzle(timeline, steps, screen.presenter, moment.index),
    [timeline, steps, screen, moment],
  );
  const puzzle = useOwned(open, closePuzzle);
  return puzzle && <Board {...props} puzzle={puzzle} />;
}

function titleOf({ played, better }: Judgement, original: Judgement): string {
  if (played === original.played) return "That is what was played before";
  if (!better || played === original.better?.play) return "Solved";
  return better.withinNoise ? "As good as any, within noise" : "There is a better play";
}

function Board({
  screen,
  timeline,
  moment,
  puzzle,
  onLeave,
  onRestart,
}: AttemptProps & { puzzle: Puzzle<GameTypes> }): ReactElement {
  const router = useRouter();
  const { game, attempt, verdict } = useStore(puzzle);
  const playing = useStore(game, (state) => state.playing);
  const [revealed, setRevealed] = useState(false);
  const playOn = (): void => {
    if (!attempt) return;
    const { seat } = at(timeline.record.actions, moment.index);
    void startPractice(attempt, attempt.actions.length, seat).then(() => router.push(PRACTICE_HREF));
  };

  const bar = (
    <>
      <Button size="sm" tone="ghost" icon={ArrowLeft} onClick={onLeave}>
        Review
      </Button>
      <p
        role="status"
        className="order-first w-full truncate py-1 text-center font-display font-semibold text-warn md:order-none md:flex-1 short:order-none short:flex-1"
      >
        {attempt && !verdict ? "The coach is weighing your play…" : `${moment.moment}: find a better play`}
      </p>
      <Button size="sm" icon={Lightbulb} className="ml-auto" onClick={() => setRevealed(true)}>
        Answer
      </Button>
      <Button size="sm" icon={RotateCcw} onClick={onRestart}>
        Reset
      </Button>
    </>
  );
  const footer = (
    <>
      <Button onClick={onRestart}>Try again</Button>
      {!attempt?.ending && (
        <Button data-once onClick={playOn}>
          Play on
        </Button>
      )}
      <Button tone="primary" onClick={onLeave}>
        Back to the review
      </Button>
    </>
  );
  return (
    <BarLayout label="Puzzle" bar={bar}>
      {screen.render(game)}
      {revealed && (
        <Dialog title={moment.moment} onClose={() => setRevealed(false)}>
          <Advice judgement={moment} />
        </Dialog>
      )}
      {verdict && !playing && (
        <Dialog
          title={verdict.ok ? titleOf(verdict.value, moment) : "The coach could not judge it"}
          footer={footer}
        >
          {verdict.ok ? <Advice judgement={verdict.value} /> : <p>{verdict.refusal.message}</p>}
        </Dialog>
      )}
    </BarLayout>
  );
}
