import { openingOf } from "@/lib/ai/daily";
import { messageOf } from "@/lib/engine/core/parse";
import type { GameRecord } from "@/lib/engine/core/record";
import { accept, refuse, type Refusal, type Result } from "@/lib/engine/core/result";
import type { Daily } from "@/lib/progression/daily/attempts";
import type { Day } from "@/lib/progression/daily/days";
import type { DailyGame } from "@/lib/progression/daily/results";
import { askDaily, askParRun } from "@/lib/session/daily-search";
import { beginAttempt, FOUND_DAILIES_NAME, foundDailiesFormat, loadAttempt } from "@/lib/storage/daily";
import { newId } from "@/lib/storage/id";
import { readEntry, writeEntry } from "@/lib/storage/local";
import { untilLoaded } from "./loading";

function foundBefore(): Daily[] {
  return readEntry(FOUND_DAILIES_NAME, foundDailiesFormat) ?? [];
}

const searches = new Map<string, Promise<Result<Daily>>>();

/** A day's run, from a worker. It is remembered, so only the first visit of the day waits for the pilot. */
export function loadDaily(game: DailyGame, day: Day): Promise<Result<Daily>> {
  const key = `${game} ${day}`;
  const search =
    searches.get(key) ??
    askDaily({ game, day, known: foundBefore() }).then(
      (daily) => {
        const others = foundBefore().filter((other) => other.game !== game);
        writeEntry(FOUND_DAILIES_NAME, foundDailiesFormat, [...others, daily]);
        return accept(daily);
      },
      (error: unknown) => {
        searches.delete(key);
        return refuse("failed", messageOf(error));
      },
    );
  searches.set(key, search);
  return search;
}

/** Begins the attempt, if there is none yet. */
export async function beginDaily(daily: Daily): Promise<Refusal | null> {
  const opening = await untilLoaded(() => openingOf(daily, newId()));
  if (!opening.ok) return opening.refusal;
  await beginAttempt(daily, opening.value);
  return null;
}

/** The pilot's run, which would spoil the player's own until that is over. */
export async function loadParRun(game = "", day = ""): Promise<Result<GameRecord>> {
  const attempt = await loadAttempt({ game, day });
  return attempt?.result
    ? askParRun(attempt)
    : refuse("too-soon", "It can be watched once your own run is over.");
}
