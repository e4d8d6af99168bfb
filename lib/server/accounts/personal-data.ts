import { desc, eq } from "drizzle-orm";
import type { Account } from "@/lib/protocol/online/pilot";
import { API_PATH, type AnswerOf } from "@/lib/protocol/online/routes";
import type { Db } from "../db/database";
import { dailyResults, games, reports, seats, standings } from "../db/schema";
import { loadSummarised } from "../games/history";
import { summaryOf, takenSeats } from "../games/stored";
import { readBlocks } from "../moderation";

type PersonalData = AnswerOf<"personal-data">;

/** Few enough for one query not to hold up the embedded database. */
const GAMES_AT_ONCE = 100;

async function readGames(db: Db, pilotId: string): Promise<PersonalData["games"]> {
  const own = await db
    .select({ id: games.id })
    .from(seats)
    .innerJoin(games, eq(games.id, seats.gameId))
    .where(eq(seats.pilotId, pilotId))
    .orderBy(desc(games.createdAt));
  const played: PersonalData["games"] = [];
  for (let start = 0; start < own.length; start += GAMES_AT_ONCE) {
    for (const game of await loadSummarised(db, own.slice(start, start + GAMES_AT_ONCE))) {
      const replay = game.stage === "finished" ? `${API_PATH}/replay?id=${game.id}` : null;
      for (const { seat, entry } of takenSeats(game).filter((taken) => taken.pilotId === pilotId)) {
        played.push({ ...summaryOf(game), seat, loadout: entry?.loadout ?? null, replay });
      }
    }
  }
  return played;
}

/** All that is kept about a pilot, but for sessions. It has no secret, and nothing of an opponent's that isn't public. */
export async function readPersonalData(
  db: Db,
  account: Account,
): Promise<Omit<PersonalData, keyof AnswerOf<"security">>> {
  const ranks = await db.select().from(standings).where(eq(standings.pilotId, account.id));
  const made = await db.select().from(reports).where(eq(reports.reporterId, account.id)).orderBy(reports.id);
  const posted = await db
    .select()
    .from(dailyResults)
    .where(eq(dailyResults.pilotId, account.id))
    .orderBy(dailyResults.postedAt);
  return {
    account,
    standings: ranks.map(({ pilotId, ...standing }) => standing),
    ...(await readBlocks(db, account.id)),
    reports: made.map(({ name, line, createdAt }) => ({ name, line, createdAt: createdAt.getTime() })),
    games: await readGames(db, account.id),
    dailyResults: posted.map(({ day, game, result, postedAt }) => ({
      day,
      game,
      result,
      postedAt: postedAt.getTime(),
    })),
  };
}
