import { and, desc, eq, gt } from "drizzle-orm";
import { minutesAndSeconds } from "@/lib/engine/core/words";
import { NO_SHOWS } from "@/lib/protocol/online/limits";
import type { Db } from "../db/database";
import { games, seats } from "../db/schema";
import { Refused } from "../refused";

/** Refuses a pilot who has lately left more than one ranked game to be called off, until their wait is over. */
export async function checkMayQueue(db: Db, pilotId: string): Promise<void> {
  const now = Date.now();
  const missed = await db
    .select({ endedAt: games.endedAt })
    .from(seats)
    .innerJoin(games, eq(games.id, seats.gameId))
    .where(
      and(eq(seats.pilotId, pilotId), seats.noShow, gt(games.endedAt, new Date(now - NO_SHOWS.rememberedMs))),
    )
    .orderBy(desc(games.endedAt));
  const wait = Math.min(NO_SHOWS.longestWaitMs, (missed.length - 1) * NO_SHOWS.waitMs);
  const seconds = Math.ceil(((missed[0]?.endedAt?.getTime() ?? 0) + wait - now) / 1000);
  if (missed.length < 2 || seconds <= 0) return;
  const cause = `You missed the start of ${missed.length} ranked games in the last hour.`;
  throw new Refused("must-wait", `${cause} You can queue again in ${minutesAndSeconds(seconds)}.`);
}
