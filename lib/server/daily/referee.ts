import { once } from "node:events";
import { join } from "node:path";
import { Worker } from "node:worker_threads";
import type { Result } from "@/lib/engine/core/result";
import { createTaskQueue } from "@/lib/engine/core/task-queue";
import type { Daily } from "@/lib/progression/daily/attempts";
import { addDays } from "@/lib/progression/daily/days";
import type { DailyResult } from "@/lib/progression/daily/results";
import type { BoardName, DailyPost } from "@/lib/protocol/online/daily";
import { LIMITS } from "@/lib/protocol/online/limits";
import { Refused, valueOrRefuse } from "../refused";
import type { OnlineSettings } from "../settings";

/** Find a day's run, or play some actions in it. They travel as JSON. */
export type Job = BoardName | { daily: Daily; actions: string };

const SCRIPT = import.meta.url.endsWith(".ts") ? "scripts/referee.mjs" : "dist/referee.mjs";
const HEAP_MB = 256;

const BUSY = new Refused("busy", "The server has many runs to check. Try again in a minute.", 503);
const TOO_SLOW = new Refused(
  "too-slow",
  "The server ran out of time to check that run. Try again later.",
  503,
);
const OTHER_RUN = new Refused(
  "other-run",
  "This server has another run for that day. It may have another version of the game.",
  409,
);
const WRONG_SCORE = new Refused("wrong-score", "Those moves do not lead to that score.");

function asJson(actions: DailyPost["actions"]): string {
  try {
    return JSON.stringify(actions);
  } catch {
    throw new Refused("malformed", "Those actions are nested too deeply.");
  }
}

/** Finds each day's runs and checks posted ones, one job at a time on a thread of its own, so that no game waits for it. */
export class Referee {
  private worker: Worker | null = null;
  private readonly runExclusive = createTaskQueue();
  private waiting = 0;
  private isClosed = false;
  private dailies: (BoardName & { found: Promise<Daily> })[] = [];

  constructor(
    private readonly root: string,
    private readonly settings: Pick<OnlineSettings, "times">,
  ) {}

  /** Found once. Only the days of open boards may be asked for, so nobody can keep the thread searching. */
  dailyOf({ day, game }: BoardName): Promise<Daily> {
    const known = this.dailies.find((one) => one.day === day && one.game === game);
    if (known) return known.found;
    const found = this.enqueue<Daily>({ day, game }, this.settings.times.dailySearch);
    this.dailies = [...this.dailies.filter((one) => one.day >= addDays(day, -1)), { day, game, found }];
    found.catch(() => (this.dailies = this.dailies.filter((one) => one.found !== found)));
    return found;
  }

  /** The result that the actions lead to in the server's own run of that day. */
  async judge({ day, game, edition, seed, score, actions }: DailyPost): Promise<DailyResult> {
    if (this.waiting >= LIMITS.dailyPostsWaiting) throw BUSY;
    this.waiting++;
    try {
      const daily = await this.dailyOf({ day, game });
      if (edition !== daily.edition || seed !== daily.seed) throw OTHER_RUN;
      const job = { daily, actions: asJson(actions) };
      const result = valueOrRefuse(
        await this.enqueue<Result<DailyResult>>(job, this.settings.times.dailyCheck),
      );
      if (result.score !== score) throw WRONG_SCORE;
      return result;
    } finally {
      this.waiting--;
    }
  }

  async close(): Promise<void> {
    this.isClosed = true;
    await this.stopWorker();
  }

  private enqueue<Answer>(job: Job, timeoutMs: number): Promise<Answer> {
    return this.runExclusive(() => this.run<Answer>(job, timeoutMs));
  }

  /** A thread that fails or is late is stopped, and the next job starts another. */
  private async run<Answer>(job: Job, timeoutMs: number): Promise<Answer> {
    if (this.isClosed) throw BUSY;
    const resourceLimits = { maxOldGenerationSizeMb: HEAP_MB };
    const worker = (this.worker ??= new Worker(join(this.root, SCRIPT), { execArgv: [], resourceLimits }));
    const stopped = new AbortController();
    const stop = (): void => stopped.abort();
    const timer = setTimeout(stop, timeoutMs);
    worker.once("exit", stop).postMessage(job);
    try {
      return (await once(worker, "message", stopped))[0];
    } catch (error) {
      const wasCutOff = error instanceof Error && error.name === "AbortError";
      await this.stopWorker();
      throw wasCutOff ? TOO_SLOW : error;
    } finally {
      clearTimeout(timer);
      worker.off("exit", stop);
    }
  }

  private async stopWorker(): Promise<void> {
    const { worker } = this;
    this.worker = null;
    // An error that comes as it stops would otherwise end the process.
    await worker?.on("error", () => undefined).terminate();
  }
}
