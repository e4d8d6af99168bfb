import { and, eq, gt, inArray, isNull, lt, not, notExists, sql, type SQL } from "drizzle-orm";
import type { AnyPgColumn } from "drizzle-orm/pg-core";
import { dayAt } from "@/lib/progression/daily/days";
import { session, user, verification } from "./db/auth-schema";
import type { Db } from "./db/database";
import { blocks, dailyResults, games, pilots, reports, seats, standings } from "./db/schema";
import type { Services } from "./services";

/** Small enough for the embedded database to serve sockets between two batches. */
const BATCH = 200;

/** Deletes games that never started, old daily boards, and guests who never played. Safe to run in several processes at once. */
export async function prune({ db, log, settings }: Services): Promise<void> {
  const ago = (ms: number): Date => new Date(Date.now() - ms);
  const { keepUnstartedGame, keepIdleGuest, keepDailyResult } = settings.times;
  await db.delete(dailyResults).where(lt(dailyResults.day, dayAt(Date.now() - keepDailyResult)));
  // Games go first, since a seat at one would keep its guest.
  const games = await inBatches(db, (tx) => pruneGames(tx, ago(keepUnstartedGame)));
  const guests = await inBatches(db, (tx) => pruneGuests(tx, ago(keepIdleGuest)));
  await db.delete(session).where(lt(session.expiresAt, new Date()));
  if (games + guests > 0) log.info({ games, guests }, "pruned");
}

async function inBatches(db: Db, removeSome: (tx: Db) => Promise<number>): Promise<number> {
  for (let total = 0; ;) {
    const removed = await db.transaction(removeSome);
    total += removed;
    if (removed < BATCH) return total;
  }
}

async function pruneGames(tx: Db, endedBefore: Date): Promise<number> {
  const unstarted = await tx
    .select({ id: games.id })
    .from(games)
    .where(and(eq(games.stage, "abandoned"), isNull(games.opening), lt(games.endedAt, endedBefore)))
    .limit(BATCH)
    .for("update", { skipLocked: true });
  if (unstarted.length === 0) return 0;
  const ids = unstarted.map(({ id }) => id);
  // A rematch's players are those of the game before it, which spares a search through every game.
  const players = tx.select({ id: seats.pilotId }).from(seats).where(inArray(seats.gameId, ids));
  const theirGames = tx.select({ id: seats.gameId }).from(seats).where(inArray(seats.pilotId, players));
  await tx
    .update(games)
    .set({ rematch: null })
    .where(and(inArray(games.id, theirGames), inArray(games.rematch, ids)));
  await tx.delete(games).where(inArray(games.id, ids));
  return ids.length;
}

async function pruneGuests(tx: Db, seenBefore: Date): Promise<number> {
  const none = (column: AnyPgColumn, owner: AnyPgColumn, where?: SQL): SQL =>
    notExists(
      tx
        .select({ found: sql`1` })
        .from(column.table)
        .where(and(eq(column, owner), where)),
    );
  const traces = [
    seats.pilotId,
    standings.pilotId,
    dailyResults.pilotId,
    blocks.pilotId,
    reports.pilotId,
    reports.reporterId,
  ];
  const idle = await tx
    .select({ userId: user.id })
    .from(pilots)
    .innerJoin(user, eq(user.id, pilots.userId))
    .where(
      and(
        pilots.isGuest,
        not(pilots.isSilenced),
        not(pilots.isBanned),
        lt(user.createdAt, seenBefore),
        none(session.userId, user.id, gt(session.updatedAt, seenBefore)),
        none(verification.value, user.id),
        ...traces.map((column) => none(column, pilots.id)),
      ),
    )
    .limit(BATCH)
    .for("update", { of: pilots, skipLocked: true });
  const userIds = idle.map(({ userId }) => userId);
  await tx.delete(pilots).where(inArray(pilots.userId, userIds));
  await tx.delete(user).where(inArray(user.id, userIds));
  return userIds.length;
}
