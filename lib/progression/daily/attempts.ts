import * as z from "zod/mini";
import { range } from "@/lib/engine/core/list";
import { figure } from "@/lib/engine/core/words";
import { addDays, daySchema, type Day } from "./days";
import { DAILY_WORDS, dailyGameSchema, dailyResultSchema, describeResult, type DailyResult } from "./results";

const shortText = z.string().check(z.maxLength(100));

export const dailySchema = z.object({
  day: daySchema,
  game: dailyGameSchema,
  /** A digest of the rules and content, which tells one version's run from another's. */
  edition: shortText,
  seed: shortText,
  /** How the NPC pilot did. */
  par: dailyResultSchema,
});
/** One day's run of one game. */
export type Daily = z.infer<typeof dailySchema>;

export const attemptSchema = z.extend(dailySchema, {
  /** The id of its record. */
  gameId: shortText,
  /** Null until the run is over. */
  result: z.nullable(dailyResultSchema),
  posted: z.boolean(),
});
/** The player's one go at a daily. It belongs to the day on which it was begun. */
export type Attempt = z.infer<typeof attemptSchema>;

export interface Streak {
  /** Days in a row with a finished daily, won or lost. */
  current: number;
  best: number;
}

/** Days after `today`, which only a changed clock can bring, count once they have come. */
export function streakOf(attempts: readonly Attempt[], today: Day): Streak {
  const finished = attempts.filter(({ day, result }) => result && day <= today).map(({ day }) => day);
  const lengths = new Map<Day, number>();
  for (const day of finished.sort()) lengths.set(day, (lengths.get(addDays(day, -1)) ?? 0) + 1);

  const yesterday = addDays(today, -1);
  // Today has yet to break a streak, and so has yesterday while its run is still going.
  const isYesterdayOpen = attempts.some(({ day, result }) => day === yesterday && !result);
  const ends = [today, yesterday, ...(isYesterdayOpen ? [addDays(today, -2)] : [])];
  return {
    current: ends.map((day) => lengths.get(day)).find(Boolean) ?? 0,
    best: Math.max(0, ...lengths.values()),
  };
}

/** It tells how far the run got, and nothing of what is on the way. */
export function shareText({ day, game, par }: Daily, result: DailyResult, streak: number): string {
  const { cleared, length, score } = result;
  // Not emoji, for which some systems have no font.
  const marks = range(length).map((step) => (step < cleared ? "■" : "□"));
  return [
    `Tesseract Arena · ${day}`,
    `Daily ${DAILY_WORDS[game].name} ${marks.join("")}`,
    `${describeResult(game, result)} · ${figure(score)} (par ${figure(par.score)})`,
    ...(streak > 1 ? [`${streak} days in a row`] : []),
  ].join("\n");
}
