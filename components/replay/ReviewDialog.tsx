import clsx from "clsx";
import { Eye, Puzzle, Star } from "lucide-react";
import { useEffect, type ReactElement, type ReactNode } from "react";
import { useStore } from "zustand";
import { Button } from "@/components/ui/Button";
import { Dialog } from "@/components/ui/Dialog";
import { Meter } from "@/components/ui/Meter";
import { costliest, finest, sameHabit, type Judgement } from "@/lib/ai/coach";
import type { GameReview } from "@/lib/ai/game-review";
import { HABITS } from "@/lib/ai/habits";
import { luckiestTurn, points, splitOf, verdictOf } from "@/lib/ai/split";
import type { GameTypes, Seat } from "@/lib/engine/core/contract";
import { at } from "@/lib/engine/core/list";
import { counted, signed } from "@/lib/engine/core/words";
import { isRun } from "@/lib/engine/run/run";
import { reviewOf } from "@/lib/stores/coach";
import type { Timeline } from "@/lib/stores/replay-player";
import { Advice, Details } from "./Advice";
import { PARTS, partsOf, SplitChart } from "./SplitChart";
import { WinChanceGraph } from "./WinChanceGraph";
import { Words } from "./Words";

interface Actions {
  /** Goes to the position before an action of the record. */
  onShow: (index: number) => void;
  onRetry: (judgement: Judgement) => void;
}

interface ReviewDialogProps extends Actions {
  timeline: Timeline<GameTypes>;
  seat: Seat;
  onClose: () => void;
}

export function ReviewDialog({ timeline, seat, onClose, ...actions }: ReviewDialogProps): ReactElement {
  const { review, done, fault, run } = useStore(reviewOf(timeline, seat));
  useEffect(() => run(), [run]);
  const solo = isRun(timeline.record);

  return (
    <Dialog title={`Review: ${at(timeline.record.players, seat).name}`} size="lg" onClose={onClose}>
      <div className={clsx("space-y-4", !done && !fault && "min-h-[min(34rem,80vh)]")}>
        <div className="flex min-h-10 flex-col justify-center gap-2">
          <p
            role="status"
            className="font-display text-xl leading-snug font-semibold text-balance max-sm:text-lg"
          >
            {fault ? `The review stopped. ${fault} Open it again to retry.` : headline(review, done, solo)}
          </p>
          {!done && !fault && (
            <Meter
              label="Review progress"
              className="h-1"
              value={review?.reviewed ?? 0}
              max={review?.length ?? 1}
            />
          )}
        </div>
        {review && <Findings review={review} done={done} solo={solo} {...actions} />}
      </div>
    </Dialog>
  );
}

function headline(review: GameReview | null, done: boolean, solo: boolean): string {
  if (!done) return review ? "Going over each choice…" : "Weighing up the decks…";
  return review ? verdictOf(review, solo) : "The game ended before this side made a play.";
}

interface Reviewed {
  review: GameReview;
  /** A run has no other side. */
  solo: boolean;
}

function Findings({ review, done, solo, ...actions }: Actions & Reviewed & { done: boolean }): ReactElement {
  const { judgements, positions, evenChance, result } = review;
  // Listed only once they are final, so that no card moves from under a finger.
  const best = done ? finest(judgements) : null;
  const lessons = (done ? costliest(judgements) : []).map((judgement, place) => ({
    judgement,
    badge: <Badge colour="bg-warn">{place + 1}</Badge>,
  }));
  const moments = best ? [...lessons, { judgement: best, badge: STAR }] : lessons;

  return (
    <>
      <div className="grid gap-x-8 gap-y-5 md:grid-cols-2">
        <div className="space-y-2">
          <SplitChart split={splitOf(review)} settled={done} solo={solo} />
          {done && <Remark review={review} solo={solo} />}
        </div>
        {positions && (
          <WinChanceGraph
            positions={positions}
            evenChance={evenChance}
            result={result}
            markers={moments.map(({ judgement, badge }) => ({ index: judgement.index, badge }))}
            onShow={actions.onShow}
          />
        )}
      </div>
      {done && lessons.length === 0 && (
        <p className="font-display font-semibold text-good">
          The coach found no play that would have raised your chances.
        </p>
      )}
      {moments.length > 0 && (
        <ol aria-label="Moments to learn from" className="grid gap-2 md:grid-cols-2">
          {moments.map((moment) => (
            <Moment key={moment.judgement.index} all={judgements} {...moment} {...actions} />
          ))}
        </ol>
      )}
      {done && <Method review={review} solo={solo} />}
    </>
  );
}

function Badge({ colour, children }: { colour: string; children: ReactNode }): ReactElement {
  return (
    <span
      aria-hidden
      className={clsx(
        "grid size-5 shrink-0 animate-pop place-items-center rounded-full font-display text-xs font-bold text-void",
        colour,
      )}
    >
      {children}
    </span>
  );
}

const STAR = (
  <Badge colour="bg-good">
    <Star className="size-3 fill-current" />
  </Badge>
);

/** The chance before the deal below which the deck is the first thing to change, as a share of an even one. */
const HARD_MATCHUP = 0.6;

/** A word on what was out of the player's hands during the game. */
function Remark({ review, solo }: Reviewed): ReactElement {
  const { matchup, evenChance } = review;
  const turn = luckiestTurn(review);
  return (
    <p className="text-sm text-muted">
      {!solo &&
        matchup.chance < HARD_MATCHUP * evenChance &&
        `Even played well, your side wins only ${points(matchup.chance)}% of these games, so first try another deck, ship or faction. `}
      {turn?.position.fortune && (
        <Words>{`Luck swung most after ${turn.position.moment.toLowerCase()}: ${turn.position.fortune}.`}</Words>
      )}
    </p>
  );
}

function titleOf({ better }: Judgement): string {
  if (!better) return "Your best move";
  if (better.withinNoise) return "A close call";
  return better.habit ? HABITS[better.habit.id].title : "A better play was there";
}

/** By the least win chance that each costs, worst first. */
const SEVERITIES = [
  { cost: 0.15, name: "Blunder", colour: "border-bad/50 bg-bad/10 text-bad" },
  { cost: 0.06, name: "Mistake", colour: "border-warn/50 bg-warn/10 text-warn" },
  { cost: 0, name: "Slip", colour: "border-line text-muted" },
];

function Severity({ cost }: { cost: number }): ReactElement {
  const { name, colour } = at(
    SEVERITIES.filter((severity) => cost >= severity.cost),
    0,
  );
  return <p className={clsx("rounded-md border px-2 font-display text-sm font-semibold", colour)}>{name}</p>;
}

interface MomentProps extends Actions {
  judgement: Judgement;
  badge: ReactNode;
  all: readonly Judgement[];
}

function Moment({ judgement, badge, all, onShow, onRetry }: MomentProps): ReactElement {
  const { index, moment, better } = judgement;
  const repeats = all.filter(
    (other) => other !== judgement && sameHabit(judgement, other) && !other.better?.withinNoise,
  );
  return (
    <li
      className={clsx(
        "flex animate-rise flex-col gap-2 rounded-xl border p-3",
        better ? "border-line bg-void/40" : "border-good/40 bg-good/6",
      )}
    >
      <div className="flex items-center gap-2">
        {badge}
        <h3 className="mr-auto font-display leading-tight font-semibold">{titleOf(judgement)}</h3>
        {better && !better.withinNoise && <Severity cost={better.gain} />}
      </div>
      <Advice judgement={judgement} />
      <div className="mt-auto flex items-center gap-2">
        <p className="mr-auto text-xs text-muted">
          <span className="eyebrow block">{moment}</span>
          {repeats.length > 0 && `and ${counted(repeats.length, "more time")}`}
        </p>
        <Button size="sm" tone="ghost" icon={Eye} onClick={() => onShow(index)}>
          Show
        </Button>
        {better && (
          <Button size="sm" icon={Puzzle} onClick={() => onRetry(judgement)}>
            Retry
          </Button>
        )}
      </div>
    </li>
  );
}

function Method({ review, solo }: Reviewed): ReactElement {
  const { start, end, parts, margins } = splitOf(review);
  const terms = partsOf(solo).map(
    (part) => `${PARTS[part].name.toLowerCase()} ${signed(parts[part])} ± ${margins[part]}`,
  );
  return (
    <Details label="How the coach works this out">
      <p>
        From an even {start}% to {end}%, with 95% intervals: {terms.join(", ")}.
      </p>
      {solo ? (
        <p>
          The matchup is how this start does on other shuffles. Each choice is set against what a Normal pilot
          would have played, so playing just like one counts as 0. Luck is the rest. A part can pass 100,
          since a chance that is thrown away can come back.
        </p>
      ) : (
        <p>
          The matchup is how these decks do against each other on other shuffles. Each choice is set against
          what a Normal opponent would have played, so playing just like one counts as 0. Luck is the rest:
          who moved first, the draws and any backfires. A part can pass 100, since a chance that is thrown
          away can come back.
        </p>
      )}
      <p>
        Both pictures know every hand, and suppose Normal play from there on. The advice goes only by what you
        could see: the coach guesses the hidden cards many times, and plays each guess on.
      </p>
    </Details>
  );
}
