import { and, eq, gt, lt, notExists, or } from "drizzle-orm";
import { games, moves } from "../db/schema";
import { announce, type Services } from "../services";
import { UNFINISHED } from "./stored";

/** Abandons the games that nobody came to, or came back to. Safe to run in several processes at once. */
export async function sweep(services: Services): Promise<void> {
  const { db, log, settings } = services;
  const now = Date.now();
  const held = new Date(now - settings.times.friendlyHold);
  const recentMoves = db
    .select()
    .from(moves)
    .where(and(eq(moves.gameId, games.id), gt(moves.madeAt, held)));
  const idle = and(lt(games.createdAt, held), notExists(recentMoves));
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
    .returning({ id: games.id });

  for (const { id } of swept) {
    log.info({ game: id, why: "It was left waiting." }, "game abandoned");
    announce(services, { type: "game-ended", game: id });
    services.directory.evict(id);
  }
}
