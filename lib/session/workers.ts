import { wrap } from "comlink";
import { answer, type Question } from "@/lib/ai/answer";
import type { Judgement } from "@/lib/ai/coach";
import type { GameReview, ReviewStep } from "@/lib/ai/game-review";
import type { ReviewRequest } from "@/lib/ai/review";
import type { GameTypes } from "@/lib/engine/core/contract";

interface Link<Input, Output> {
  worker: Worker;
  /** Kept as long as the worker: once this proxy is garbage collected, Comlink stops the worker listening. */
  remote: (input: Input) => Promise<Output>;
}

/** Calls the one function that a worker exposes. The worker starts on first use, and again after `close`. */
export class WorkerLink<Input, Output> {
  private link: Link<Input, Output> | null = null;

  constructor(private readonly spawn: () => Worker) {}

  /** Rejects if the worker cannot start, fails, or takes longer than `timeoutMs`. */
  async call(input: Input, timeoutMs: number): Promise<Output> {
    const { worker, remote } = (this.link ??= this.connect());
    const done = new AbortController();
    let timer: ReturnType<typeof setTimeout> | undefined;
    try {
      return await new Promise<Output>((resolve, reject) => {
        timer = setTimeout(() => reject(new Error("The background worker did not answer.")), timeoutMs);
        worker.addEventListener("error", () => reject(new Error("The background worker failed.")), done);
        remote(input).then(resolve, reject);
      });
    } catch (error) {
      if (this.link?.worker === worker) this.close();
      throw error;
    } finally {
      clearTimeout(timer);
      done.abort();
    }
  }

  close(): void {
    this.link?.worker.terminate();
    this.link = null;
  }

  private connect(): Link<Input, Output> {
    const worker = this.spawn();
    return { worker, remote: wrap(worker) as unknown as Link<Input, Output>["remote"] };
  }
}

/** Far beyond a search on a slow phone: a worker this late is taken to be stuck. */
const SEARCH_TIMEOUT_MS = 8000;

const searcher = new WorkerLink<Question, GameTypes["action"]>(
  () => new Worker(new URL("./npc.worker.ts", import.meta.url), { type: "module" }),
);

/** `hard` searches in a worker. If the worker fails, the same search runs here, and the page waits for it. */
export function askNpc(question: Question): Promise<GameTypes["action"]> {
  if (question.skill !== "hard") return answer(question);
  return searcher.call(question, SEARCH_TIMEOUT_MS).catch(() => answer(question));
}

const COACH_TIMEOUT_MS = 60_000;

const coach = new WorkerLink<ReviewRequest | ReviewStep, unknown>(
  () => new Worker(new URL("./coach.worker.ts", import.meta.url), { type: "module" }),
);

export function askCoach(request: ReviewRequest): Promise<Judgement> {
  return coach.call(request, COACH_TIMEOUT_MS) as Promise<Judgement>;
}

/** A review after each of its remaining steps. Gives nothing if the seat made no play. */
export async function* reviewSteps({ record: whole, seat, soFar }: ReviewStep): AsyncGenerator<GameReview> {
  // The worker plays the record again, so the events that it stores would only be copied for nothing.
  const { ending, ...record } = whole;
  for (let review = soFar; !review || review.reviewed < review.length;) {
    review = (await coach.call({ record, seat, soFar: review }, COACH_TIMEOUT_MS)) as GameReview | null;
    if (!review) return;
    yield review;
  }
}
