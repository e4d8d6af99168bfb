import { createStore, type StoreApi } from "zustand";
import type { Judgement } from "@/lib/ai/coach";
import type { GameReview } from "@/lib/ai/game-review";
import type { GameTypes, Seat, Step } from "@/lib/engine/core/contract";
import { at } from "@/lib/engine/core/list";
import { messageOf } from "@/lib/engine/core/parse";
import type { GameRecord } from "@/lib/engine/core/record";
import { accept, refuse, type Result } from "@/lib/engine/core/result";
import { branchOf } from "@/lib/session/branch";
import { LocalSession } from "@/lib/session/local-session";
import type { Timeline } from "@/lib/session/timeline";
import { askCoach, reviewSteps } from "@/lib/session/workers";
import { newId } from "@/lib/storage/id";
import { createGameStore, type GameStore, type Presenter } from "./game-store";
import { noteHabits } from "./habits";

export interface ReviewState {
  /** As far as it has got. It stays null if the game ended before the seat made a play. */
  review: GameReview | null;
  done: boolean;
  fault: string | null;
  /** Works through what is left to judge. Returns the way to pause. */
  run(): () => void;
}

const reviews = new WeakMap<Timeline<GameTypes>, StoreApi<ReviewState>[]>();

/** One seat's review, kept for as long as its replay is open. */
export function reviewOf(timeline: Timeline<GameTypes>, seat: Seat): StoreApi<ReviewState> {
  const bySeat = reviews.get(timeline) ?? [];
  reviews.set(timeline, bySeat);
  return (bySeat[seat] ??= createReview(timeline, seat));
}

function createReview({ record }: Timeline<GameTypes>, seat: Seat): StoreApi<ReviewState> {
  return createStore<ReviewState>((set, get) => {
    async function work(signal: AbortSignal): Promise<void> {
      if (get().done) return;
      set({ fault: null });
      for await (const review of reviewSteps({ record, seat, soFar: get().review })) {
        if (signal.aborted) return;
        set({ review });
      }
      set({ done: true });
      await noteHabits(record, seat, get().review);
    }

    return {
      review: null,
      done: false,
      fault: null,
      run() {
        const pause = new AbortController();
        work(pause.signal).catch((error) => pause.signal.aborted || set({ fault: messageOf(error) }));
        return () => pause.abort();
      },
    };
  });
}

export interface PuzzleState<G extends GameTypes> {
  game: GameStore<G>;
  /** The game as far as the player has taken it; null until they move. */
  attempt: GameRecord<G> | null;
  verdict: Result<Judgement> | null;
}

export type Puzzle<G extends GameTypes> = StoreApi<PuzzleState<G>>;

/** One decision of a finished game, set up again. The coach judges the answer, and the opponent never replies. */
export function createPuzzle<G extends GameTypes>(
  timeline: Timeline<G>,
  steps: Step<G>[],
  presenter: Presenter<G>,
  index: number,
): Puzzle<G> {
  const { rules, record } = timeline;
  const { seat } = at(record.actions, index);
  const positions = reviewOf(timeline as Timeline<GameTypes>, seat).getState().review?.positions;
  const terms = positions?.find((position) => position.index === index)?.terms;
  const view = rules.view(at(steps, index).state, seat);
  const session = new LocalSession({
    rules,
    record: branchOf(record, newId(), index, seat),
    steps: steps.slice(0, index + 1),
    isNew: false,
    askNpc: null,
    onRecord(attempt) {
      const isFirst = puzzle.getState().attempt === null;
      puzzle.setState({ attempt });
      const { action } = at(attempt.actions, index);
      if (!isFirst || action.type === "concede") return;
      void askCoach({ game: rules.id, decision: { index, view, action }, terms })
        .then(accept, (error) => refuse("no-verdict", messageOf(error)))
        .then((verdict) => puzzle.setState({ verdict }));
    },
  });
  const puzzle: Puzzle<G> = createStore<PuzzleState<G>>(() => ({
    game: createGameStore(session, presenter),
    attempt: null,
    verdict: null,
  }));
  return puzzle;
}
