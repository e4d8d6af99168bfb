import * as z from "zod/mini";
import type { GameRecord } from "@/lib/engine/core/record";
import { attemptSchema, dailySchema, type Attempt, type Daily } from "@/lib/progression/daily/attempts";
import type { DailyGame, DailyResult } from "@/lib/progression/daily/results";
import { transact, type Transaction } from "./database";
import type { Format } from "./format";
import { CURRENT_PREFIX, currentFormat, GAME_PREFIX, writeGame } from "./saved-game";

/** Followed by the day and the game. */
export const DAILY_PREFIX = "daily:";
export const attemptFormat: Format<Attempt> = { label: "A daily run", upgrades: [], schema: attemptSchema };

/** The last daily of each game that this browser found. */
export const FOUND_DAILIES_NAME = "dailies-found";
export const foundDailiesFormat: Format<Daily[]> = {
  label: "The seeds of today's runs",
  upgrades: [],
  schema: z.array(dailySchema),
};

/** May come from an address, and then name nothing. */
interface Which {
  day: string;
  game: string;
}

function nameOf({ day, game }: Which): string {
  return `${DAILY_PREFIX}${day}:${game}`;
}

/** Dailies have slots of their own, so they never displace an ordinary run. */
export function dailySlot(game: DailyGame): string {
  return `daily-${game}`;
}

/** An unfinished attempt whose run was set aside as damaged can never end, so it does not count. */
async function counts(tx: Transaction, { result, gameId }: Attempt): Promise<boolean> {
  return result !== null || (await tx.raw.names(GAME_PREFIX + gameId)).length > 0;
}

async function readAttempt(tx: Transaction, which: Which): Promise<Attempt | null> {
  const attempt = await tx.read(nameOf(which), attemptFormat);
  return attempt && (await counts(tx, attempt)) ? attempt : null;
}

function writeAttempt(tx: Transaction, attempt: Attempt): void {
  tx.write(nameOf(attempt), attemptFormat, attempt);
}

/** Oldest first. */
export function listAttempts(): Promise<Attempt[]> {
  return transact(async (tx) => {
    const attempts: Attempt[] = [];
    for (const attempt of await tx.readAll(DAILY_PREFIX, attemptFormat))
      if (await counts(tx, attempt)) attempts.push(attempt);
    return attempts.sort((a, b) => a.day.localeCompare(b.day));
  });
}

export function loadAttempt(which: Which): Promise<Attempt | null> {
  return transact((tx) => readAttempt(tx, which));
}

/** Stores the attempt with its new run, unless this tab or another has begun that daily already. */
export function beginAttempt(daily: Daily, record: GameRecord): Promise<void> {
  return transact(async (tx) => {
    if (await readAttempt(tx, daily)) return;
    writeAttempt(tx, { ...daily, gameId: record.id, result: null, posted: false });
    const slot = dailySlot(daily.game);
    writeGame(tx, { record, slot, stakes: null, updatedAt: Date.now(), pinned: false, reward: null });
    tx.write(CURRENT_PREFIX + slot, currentFormat, record.id);
  });
}

/** Makes an attempt's run the one that its slot resumes. */
export function bookmarkAttempt(which: Which): Promise<Attempt | null> {
  return transact(async (tx) => {
    const attempt = await readAttempt(tx, which);
    if (attempt) tx.write(CURRENT_PREFIX + dailySlot(attempt.game), currentFormat, attempt.gameId);
    return attempt;
  });
}

export async function finishAttempt(tx: Transaction, gameId: string, result: DailyResult): Promise<void> {
  const attempt = (await tx.readAll(DAILY_PREFIX, attemptFormat)).find((one) => one.gameId === gameId);
  if (attempt && !attempt.result) writeAttempt(tx, { ...attempt, result });
}

export function markPosted(which: Which): Promise<void> {
  return transact(async (tx) => {
    const attempt = await readAttempt(tx, which);
    if (attempt) writeAttempt(tx, { ...attempt, posted: true });
  });
}

/** The attempt here stands, unless only the imported one is finished. */
export async function mergeAttempt(tx: Transaction, _name: string, imported: Attempt): Promise<void> {
  const stored = await readAttempt(tx, imported);
  if (!stored || (imported.result && !stored.result)) writeAttempt(tx, imported);
}
