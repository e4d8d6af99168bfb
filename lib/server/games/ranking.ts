import { and, desc, eq, gt, inArray, sql } from "drizzle-orm";
import type { Seat } from "@/lib/engine/core/contract";
import { at } from "@/lib/engine/core/list";
import { createRng, random } from "@/lib/engine/core/rng";
import { minutesAndSeconds } from "@/lib/engine/core/words";
import { pointsAfterLoss, pointsAfterWin, RANKED } from "@/lib/progression/ranks";
import { NO_SHOWS } from "@/lib/protocol/online/limits";
import { ladderOf, type GameResult } from "@/lib/protocol/online/table";
import { lockPilots } from "../accounts/pilots";
import type { Db } from "../db/database";
import { games, pilots, seats, standings } from "../db/schema";
import { Refused } from "../refused";
import { reachedDailyLimit, pilotIdsOf, type StoredGame } from "./stored";

/** Drawn from the game's seed, so the replay's proof covers it too. */
export function dropsToken(seed: string): boolean {
  return random(createRng(seed, "token")) < RANKED.tokenChance;
}

/** Moves the ladder and pays the token, inside the transaction that ends the game. */
export async function rankGame(
  tx: Db,
  game: StoredGame,
  seed: string,
  winner: Seat | null,
): Promise<GameResult["ranks"]> {
  if (game.beyondLimit) return null;
  const pilotIds = pilotIdsOf(game);
  await lockPilots(tx, pilotIds);
  if (await reachedDailyLimit(tx, pilotIds)) return null;

  const ladder = ladderOf(game.setup.mode);
  const known = await tx
    .select()
    .from(standings)
    .where(and(eq(standings.ladder, ladder), inArray(standings.pilotId, pilotIds)));
  const befores = pilotIds.map(
    (pilotId) =>
      known.find((row) => row.pilotId === pilotId) ?? {
        pilotId,
        ladder,
        points: 0,
        wins: 0,
        losses: 0,
        draws: 0,
      },
  );

  const ranks = [];
  for (const [seat, before] of befores.entries()) {
    const change =
      winner === null
        ? { points: before.points, draws: before.draws + 1 }
        : winner === seat
          ? { points: pointsAfterWin(before.points), wins: before.wins + 1 }
          : { points: pointsAfterLoss(before.points, at(befores, winner).points), losses: before.losses + 1 };
    await tx
      .insert(standings)
      .values({ ...before, ...change })
      .onConflictDoUpdate({ target: [standings.pilotId, standings.ladder], set: change });
    const token = winner === seat && ladder === "combat" && dropsToken(seed);
    if (token)
      await tx
        .update(pilots)
        .set({ tokens: sql`${pilots.tokens} + 1` })
        .where(eq(pilots.id, before.pilotId));
    ranks.push({ before: before.points, after: change.points, token });
  }
  return ranks;
}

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
