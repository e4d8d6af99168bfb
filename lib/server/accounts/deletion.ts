import { and, eq, gt, or, type SQL } from "drizzle-orm";
import { counted } from "@/lib/engine/core/words";
import { user } from "../db/auth-schema";
import type { Db } from "../db/database";
import { blocks, dailyResults, games, pilots, reports, seats, standings } from "../db/schema";
import { UNFINISHED } from "../games/stored";
import { Refused } from "../refused";
import type { Services } from "../services";
import { renameInGames } from "./names";
import { findPilot, lockPilots } from "./pilots";
import { forgetRecoveryCode } from "./recovery-codes";

/** Shown for a deleted account. It has a space, so no pilot can register it. */
const NEUTRAL_NAME = "Former pilot";
/** Longer than anyone stays at a table after its game. */
const TABLES_OPEN_MS = 24 * 60 * 60_000;

/** Leaves only an empty pilot, for the games that others played against it. */
export async function deleteAccount({ db, directory, sessionWatch }: Services, id: string): Promise<void> {
  await erase(db, id);
  await sessionWatch.announce({ pilotId: id, ending: "deleted" });
  // An open table still holds the name, and its chat.
  const lately = gt(games.endedAt, new Date(Date.now() - TABLES_OPEN_MS));
  for (const game of await gamesOf(db, id, lately)) directory.evict(game.id);
}

function erase(db: Db, id: string): Promise<void> {
  return db.transaction(async (tx) => {
    await lockPilots(tx, [id]);
    const { userId } = await findPilot(tx, eq(pilots.id, id));
    await checkNoGameWaits(tx, id);
    await tx
      .update(pilots)
      .set({
        userId: null,
        name: NEUTRAL_NAME,
        nameKey: `deleted ${id}`,
        nameSkeletons: [],
        tokens: 0,
        foils: [],
      })
      .where(eq(pilots.id, id));
    await renameInGames(tx, id, NEUTRAL_NAME);
    await tx.delete(standings).where(eq(standings.pilotId, id));
    await tx.delete(dailyResults).where(eq(dailyResults.pilotId, id));
    await tx.delete(blocks).where(or(eq(blocks.pilotId, id), eq(blocks.blockedId, id)));
    await tx.delete(reports).where(eq(reports.pilotId, id));
    await forgetRecoveryCode(tx, userId);
    // Its password and sessions go with it.
    await tx.delete(user).where(eq(user.id, userId));
  });
}

/** Refuses while a game is unfinished, so that deleting can't avoid a loss or strand an opponent. */
async function checkNoGameWaits(tx: Db, id: string): Promise<void> {
  const unfinished = await gamesOf(tx, id, UNFINISHED);
  if (unfinished.length === 0) return;
  const message = `You have ${counted(unfinished.length, "game")} in progress. Finish, concede or call off each one first.`;
  throw new Refused("unfinished-games", message, 409);
}

function gamesOf(db: Db, pilotId: string, where: SQL): Promise<{ id: string }[]> {
  return db
    .select({ id: games.id })
    .from(seats)
    .innerJoin(games, eq(games.id, seats.gameId))
    .where(and(eq(seats.pilotId, pilotId), where));
}
