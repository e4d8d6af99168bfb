import { createStore, type StoreApi } from "zustand";
import type { Judgement } from "@/lib/ai/coach";
import type { GameTypes, Seat } from "@/lib/engine/core/contract";
import { messageOf } from "@/lib/engine/core/parse";
import { askCoach } from "@/lib/session/workers";
import type { Timeline } from "@/lib/session/timeline";
import { untilLoaded } from "./loading";

export interface ReviewState {
  /** In the order of play, as they come in. */
  judgements: Judgement[];
  /** How many there will be; null until they are counted. */
  total: number | null;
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

function createReview({ record, steps }: Timeline<GameTypes>, seat: Seat): StoreApi<ReviewState> {
  return createStore<ReviewState>((set, get) => {
    async function work(signal: AbortSignal): Promise<void> {
      const { listDecisions } = await untilLoaded(() => import("@/lib/ai/review"));
      const decisions = steps ? await untilLoaded(() => listDecisions(record, steps, seat)) : [];
      set({ total: decisions.length, fault: null });
      for (const decision of decisions.slice(get().judgements.length)) {
        if (signal.aborted) return;
        const judgement = await askCoach({ game: record.game, decision });
        if (!signal.aborted) set(({ judgements }) => ({ judgements: [...judgements, judgement] }));
      }
    }

    return {
      judgements: [],
      total: null,
      fault: null,
      run() {
        const pause = new AbortController();
        work(pause.signal).catch((error) => pause.signal.aborted || set({ fault: messageOf(error) }));
        return () => pause.abort();
      },
    };
  });
}
