import { once } from "node:events";
import { join } from "node:path";
import { Worker } from "node:worker_threads";
import type { Daily } from "@/lib/progression/daily/attempts";
import type { DailyResult } from "@/lib/progression/daily/results";
import type { Result } from "@/lib/engine/core/result";
import type { BoardName, DailyPost } from "@/lib/protocol/online/daily";
import { LIMITS } from "@/lib/protocol/online/limits";
import { Refused, valueOrRefuse } from "../refused";
import type { OnlineSettings } from "../settings";

/** Find a day's run, or play some actions in it. They travel as JSON. */
export type Job = BoardName | { daily: Daily; actions: string };

const SCRIPT = import.meta.url.endsWith(".ts") ? "scripts/referee.mjs" : "dist/referee.mjs";
const HEAP_MB = 256;
/** Both games, for today and yesterday. */
const DAILIES_KEPT = 4;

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

/** Checks posted runs one at a time, on a thread of its own, so that no game waits for it. */
export class Referee {
  private worker: Worker | null = null;
  private queue: Promise<unknown> = Promise.resolve();
  private waiting = 0;
  private isClosed = false;
  private dailies: Daily[] = [];

  constructor(
    private readonly root: string,
    private readonly settings: Pick<OnlineSettings, "times">,
  ) {}

  /** The result that the actions lead to in the server's own run of that day. */
  async judge(post: DailyPost): Promise<DailyResult> {
    if (this.waiting >= LIMITS.dailyPostsWaiting) throw BUSY;
    this.waiting++;
    const judged = this.queue.then(() => this.check(post)).finally(() => this.waiting--);
    this.queue = judged.catch(() => undefined);
    return judged;
  }

  async close(): Promise<void> {
    this.isClosed = true;
    await this.stopWorker();
  }

  private async check({ day, game, edition, seed, score, actions }: DailyPost): Promise<DailyResult> {
    const daily = await this.dailyOf({ day, game });
    if (edition !== daily.edition || seed !== daily.seed) throw OTHER_RUN;
    const job = { daily, actions: asJson(actions) };
    const result = valueOrRefuse(await this.run<Result<DailyResult>>(job, this.settings.times.dailyCheck));
    if (result.score !== score) throw WRONG_SCORE;
    return result;
  }

  private async dailyOf(name: BoardName): Promise<Daily> {
    const known = this.dailies.find(({ day, game }) => day === name.day && game === name.game);
    if (known) return known;
    const daily = await this.run<Daily>(name, this.settings.times.dailySearch);
    this.dailies = [daily, ...this.dailies].sort((a, b) => b.day.localeCompare(a.day)).slice(0, DAILIES_KEPT);
    return daily;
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
