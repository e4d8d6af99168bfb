import { and, eq, gt, lt, not, notExists, or, sql } from "drizzle-orm";
import { games, moves } from "../db/schema";
import { announce, type Services } from "../services";
import { pilotIdsOf, UNFINISHED, withSeats } from "./stored";

const CLOCK_RUNS = sql`(${games.stage} = 'playing' and (${games.ranked} or ${games.setup}->>'clock' is not distinct from 'true'))`;

/** Abandons the games that nobody came to, or came back to. Safe to run in several processes at once. */
export async function sweep(services: Services): Promise<void> {
  const { db, log, settings } = services;
  const now = Date.now();
  const held = new Date(now - settings.times.friendlyHold);
  const recentMoves = db
    .select()
    .from(moves)
    .where(and(eq(moves.gameId, games.id), gt(moves.madeAt, held)));
  // A clock ends its own game, however long the server was down.
  const idle = and(not(CLOCK_RUNS), lt(games.createdAt, held), notExists(recentMoves));
  // Twice the time, since an open room keeps its own clock.
  const unattended = and(
    games.ranked,
    eq(games.stage, "seating"),
    lt(games.createdAt, new Date(now - 2 * settings.times.seating)),
  );
  const swept = await db
    .update(games)
    .set({ stage: "abandoned", endedAt: new Date(now) })
    .where(and(UNFINISHED, or(idle, unattended)))
    .returning();

  for (const game of await withSeats(db, swept)) {
    log.info({ game: game.id, why: "It was left waiting." }, "game abandoned");
    announce(services, { type: "game-ended", game: game.id });
    announce(services, { type: "games-changed", pilots: pilotIdsOf(game) });
    services.directory.evict(game.id);
  }
}

/** A clock lives in its game's room, so after a restart or a fault it must not wait for a player to open that. */
export async function restartClocks({ db, directory }: Services): Promise<void> {
  const running = await db.select({ id: games.id }).from(games).where(CLOCK_RUNS);
  await directory.openGames(running.map(({ id }) => id));
}
