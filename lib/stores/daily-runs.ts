import { judgeRun } from "@/lib/ai/daily";
import type { GameTypes } from "@/lib/engine/core/contract";
import { unwrap } from "@/lib/engine/core/result";
import type { DailyGame } from "@/lib/progression/daily/results";
import { bookmarkAttempt, dailySlot, finishAttempt } from "@/lib/storage/daily";
import { saveGame } from "@/lib/storage/games";
import { savePaidRun } from "@/lib/storage/settle";
import { untilLoaded } from "./loading";
import { createLocalGames, type LocalGames, type LocalGamesOptions } from "./local-games";

export { bookmarkAttempt };

/** Saves and resumes one game's dailies. A run's pay and its attempt's result are stored together. */
export function createDailyRuns(
  game: DailyGame,
  screen: Pick<LocalGamesOptions<GameTypes>, "rules" | "presenter">,
): LocalGames<GameTypes> {
  return createLocalGames({
    ...screen,
    slot: dailySlot(game),
    async store(saved) {
      const { record } = saved;
      if (!record.ending) return saveGame(saved);
      const { progress, result } = unwrap(await untilLoaded(() => judgeRun(game, record)));
      return savePaidRun(saved, progress, (tx) => finishAttempt(tx, record.id, result));
    },
  });
}
