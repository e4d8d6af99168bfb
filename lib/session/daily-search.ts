import type { DailyQuery } from "@/lib/ai/daily";
import type { GameRecord } from "@/lib/engine/core/record";
import type { Result } from "@/lib/engine/core/result";
import type { Daily } from "@/lib/progression/daily/attempts";
import { WorkerLink } from "./workers";

/** Far beyond a day with many lost seeds on a slow phone. */
const TIMEOUT_MS = 10 * 60_000;

const pilot = new WorkerLink<DailyQuery | Daily, unknown>(
  () => new Worker(new URL("./daily.worker.ts", import.meta.url), { type: "module" }),
);

let last: Promise<unknown> = Promise.resolve();

/** One at a time, so that a short search is not held up by a long one that was asked for after it. */
function ask(request: DailyQuery | Daily): Promise<unknown> {
  const call = (): Promise<unknown> => pilot.call(request, TIMEOUT_MS);
  const answer = last.then(call, call).finally(() => last === answer && pilot.close());
  last = answer;
  return answer;
}

export function askDaily(query: DailyQuery): Promise<Daily> {
  return ask(query) as Promise<Daily>;
}

export function askParRun(daily: Daily): Promise<Result<GameRecord>> {
  return ask(daily) as Promise<Result<GameRecord>>;
}
