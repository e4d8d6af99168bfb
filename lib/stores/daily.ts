// What the save says of the daily runs. It loads no rules and runs no pilot, so any page can afford it.
import { useSyncExternalStore } from "react";
import { streakOf, type Attempt, type Streak } from "@/lib/progression/daily/attempts";
import { dayAt, type Day } from "@/lib/progression/daily/days";
import type { DailyGame } from "@/lib/progression/daily/results";
import { DAILY_PREFIX, listAttempts } from "@/lib/storage/daily";
import { useStored } from "./use-stored";

const MINUTE_MS = 60_000;
const ATTEMPT_ENTRIES = [DAILY_PREFIX];

/** The clock is read again and again, since a timer set for midnight would miss a sleep or a change of the clock. */
function watchClock(onTick: () => void): () => void {
  const timer = setInterval(onTick, 1000);
  return () => clearInterval(timer);
}

/** The time, to the minute. Null on a page that is built in advance. */
export function useMinute(): number | null {
  return useSyncExternalStore(
    watchClock,
    () => Math.floor(Date.now() / MINUTE_MS) * MINUTE_MS,
    () => null,
  );
}

export interface DailyStatus {
  today: Day;
  /** Every one ever made, oldest first. */
  attempts: Attempt[];
  streak: Streak;
}

/** Null until the save has been read. It follows other tabs, imports and midnight. */
export function useDailyStatus(): DailyStatus | null {
  const now = useMinute();
  const attempts = useStored(listAttempts, ATTEMPT_ENTRIES);
  if (now === null || !attempts) return null;
  const today = dayAt(now);
  return { today, attempts, streak: streakOf(attempts, today) };
}

/** None if it has not been begun; its `result` is null while it is in progress. */
export function attemptAt(status: DailyStatus, game: DailyGame, day = status.today): Attempt | undefined {
  return status.attempts.find((attempt) => attempt.game === game && attempt.day === day);
}
