import type { GameReview } from "@/lib/ai/game-review";
import type { Seat } from "@/lib/engine/core/contract";
import { messageOf } from "@/lib/engine/core/parse";
import type { GameRecord } from "@/lib/engine/core/record";
import { reviewSteps } from "@/lib/session/workers";
import { loadGame, type SavedGame } from "@/lib/storage/games";
import { saveReview } from "@/lib/storage/reviews";
import { ownSeatIn } from "@/lib/storage/saved-game";
import { notify } from "./notices";

export { ownSeatIn };

/** Keeps the habits that a finished review found, if they are the player's own. */
export async function noteHabits(record: GameRecord, seat: Seat, review: GameReview | null): Promise<void> {
  const saved = await loadGame(record.id);
  if (saved?.record.seed !== record.seed || ownSeatIn(saved) !== seat) return;
  const habits = (review?.judgements ?? []).flatMap(({ better }) =>
    better?.habit && !better.withinNoise ? better.habit.id : [],
  );
  await saveReview({ gameId: record.id, habits });
}

/** Reviews games one after another, for their habits alone. One that cannot be reviewed is reported and passed over. */
export async function studyGames(
  games: readonly SavedGame[],
  signal: AbortSignal,
  onProgress: (gamesDone: number) => void,
): Promise<void> {
  for (const [place, game] of games.entries()) {
    const seat = ownSeatIn(game);
    if (seat === null) continue;
    try {
      let review: GameReview | null = null;
      for await (review of reviewSteps({ record: game.record, seat, soFar: null })) {
        if (signal.aborted) return;
        onProgress(place + review.reviewed / review.length);
      }
      await noteHabits(game.record, seat, review);
    } catch (error) {
      notify({ tone: "warning", text: `One game could not be reviewed. ${messageOf(error)}` });
    }
  }
}
