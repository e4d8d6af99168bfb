import { Eye, Puzzle } from "lucide-react";
import { useEffect, type ReactElement } from "react";
import { useStore } from "zustand";
import { Button } from "@/components/ui/Button";
import { Dialog } from "@/components/ui/Dialog";
import { Meter } from "@/components/ui/Meter";
import { costliest, type Judgement } from "@/lib/ai/coach";
import type { GameTypes, Seat } from "@/lib/engine/core/contract";
import { at } from "@/lib/engine/core/list";
import { isRun } from "@/lib/engine/run/run";
import type { Timeline } from "@/lib/stores/replay-player";
import { reviewOf } from "@/lib/stores/coach";
import { Advice } from "./Advice";
import { WinChanceGraph } from "./WinChanceGraph";

interface ReviewDialogProps {
  timeline: Timeline<GameTypes>;
  seat: Seat;
  onShow: (judgement: Judgement) => void;
  onRetry: (judgement: Judgement) => void;
  onClose: () => void;
}

export function ReviewDialog({ timeline, seat, onShow, onRetry, onClose }: ReviewDialogProps): ReactElement {
  const { judgements, total, fault, run } = useStore(reviewOf(timeline, seat));
  useEffect(() => run(), [run]);
  const { winner } = timeline.outcome;
  const done = judgements.length === total;
  const moments = done ? costliest(judgements) : [];

  return (
    <Dialog title={`Review: ${at(timeline.record.players, seat).name}`} size="lg" onClose={onClose}>
      <div className="space-y-4">
        {total !== 0 && (
          <WinChanceGraph
            judgements={judgements}
            total={total ?? 1}
            result={winner === null && !isRun(timeline.record) ? 0.5 : Number(winner === seat)}
            marked={moments}
            onShow={onShow}
          />
        )}
        <p role="status" className="font-display text-lg font-semibold">
          {fault
            ? `The review stopped. ${fault} Open it again to retry.`
            : headline(done, judgements, moments)}
        </p>
        {!done && !fault && <Meter label="Review progress" value={judgements.length} max={total ?? 1} />}
        <ol className="space-y-2">
          {moments.map((moment, place) => (
            <li key={moment.index} className="rounded-xl border border-line bg-void/40 p-3">
              <div className="mb-2 flex flex-wrap items-center gap-2">
                <span
                  aria-hidden
                  className="grid size-6 place-items-center rounded-full bg-warn font-display text-xs font-bold text-void"
                >
                  {place + 1}
                </span>
                <h3 className="mr-auto font-display font-semibold">{moment.moment}</h3>
                <Button size="sm" tone="ghost" icon={Eye} onClick={() => onShow(moment)}>
                  Show
                </Button>
                <Button size="sm" icon={Puzzle} onClick={() => onRetry(moment)}>
                  Retry
                </Button>
              </div>
              <Advice judgement={moment} />
            </li>
          ))}
        </ol>
        <p className="text-xs text-muted">
          The coach sees only what this side could see at the time. It guesses the hidden cards many times
          over, plays each guess to the end, and counts the wins.
        </p>
      </div>
    </Dialog>
  );
}

function headline(done: boolean, judgements: readonly Judgement[], moments: readonly Judgement[]): string {
  if (!done) return "Going over each choice…";
  if (judgements.length === 0) return "The game ended before this side made a play.";
  if (moments.length === 0) return "The coach found no better play on any turn.";
  return moments.every(({ better }) => better?.withinNoise)
    ? "No clear mistakes. The closest calls:"
    : "The turns that cost most";
}
