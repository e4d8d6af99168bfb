import { openingOf } from "@/lib/ai/daily";
import { messageOf } from "@/lib/engine/core/parse";
import type { GameRecord } from "@/lib/engine/core/record";
import { accept, refuse, type Refusal, type Result } from "@/lib/engine/core/result";
import type { Daily } from "@/lib/progression/daily/attempts";
import type { Day } from "@/lib/progression/daily/days";
import type { DailyGame } from "@/lib/progression/daily/results";
import { askDaily, askParRun } from "@/lib/session/daily-search";
import { call } from "@/lib/session/online/api";
import { beginAttempt, FOUND_DAILIES_NAME, foundDailiesFormat, loadAttempt } from "@/lib/storage/daily";
import { newId } from "@/lib/storage/id";
import { readEntry, writeEntry } from "@/lib/storage/local";
import { untilLoaded } from "./loading";

function foundBefore(): Daily[] {
  return readEntry(FOUND_DAILIES_NAME, foundDailiesFormat) ?? [];
}

const SERVER_HEAD_START_MS = 15_000;

/** A server has usually found it already, which spares this device the pilot's script and its seconds of work. */
async function findDaily(game: DailyGame, day: Day): Promise<Daily> {
  const served = call("daily", { game, day }).then((answer) => (answer.ok ? answer.value.daily : null));
  const late = new Promise<null>((resolve) => setTimeout(resolve, SERVER_HEAD_START_MS, null));
  const early = await Promise.race([served, late]);
  if (early) return early;
  const own = askDaily({ game, day, known: foundBefore() });
  return Promise.race([own, served.then((daily) => daily ?? own)]);
}

const searches = new Map<string, Promise<Result<Daily>>>();

/** A day's run. It is remembered, so that the pilot plays at most once a day here. */
export function loadDaily(game: DailyGame, day: Day): Promise<Result<Daily>> {
  const key = `${game} ${day}`;
  const search =
    searches.get(key) ??
    findDaily(game, day).then(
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
