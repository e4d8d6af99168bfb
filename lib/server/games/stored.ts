import { and, count, eq, gt, gte, inArray, not, or, type SQL } from "drizzle-orm";
import { alias } from "drizzle-orm/pg-core";
import type { Seat } from "@/lib/engine/core/contract";
import { at, range } from "@/lib/engine/core/list";
import { RANKED } from "@/lib/progression/ranks";
import { commitTo, createNonce } from "@/lib/protocol/online/fairness";
import { LIMITS } from "@/lib/protocol/online/limits";
import type { Pilot } from "@/lib/protocol/online/pilot";
import type { GameSummary, Setup } from "@/lib/protocol/online/table";
import { lockPilots } from "../accounts/pilots";
import { createId, type Db } from "../db/database";
import { games, seats } from "../db/schema";
import { Refused } from "../refused";

export type GameRow = typeof games.$inferSelect;
export type SeatRow = typeof seats.$inferSelect;

/** Holds the seed and the decks: only its `summaryOf` may be sent before the game is finished. */
export interface StoredGame extends GameRow {
  /** Null is an open seat. */
  seats: (SeatRow | null)[];
}

export const UNFINISHED = inArray(games.stage, ["seating", "playing"]);
const NO_GAME = new Refused("no-game", "There is no such game on this server. Is the link complete?", 404);
const DAY_MS = 24 * 60 * 60_000;

export function summaryOf(game: StoredGame): GameSummary {
  const { id, setup, ranked, stage, result, beyondLimit } = game;
  const pilots = game.seats.map((seat) => seat?.pilot ?? null);
  const commitment = commitTo(game.serverSeed);
  const createdAt = game.createdAt.getTime();
  return {
    id,
    setup,
    ranked,
    stage,
    pilots,
    commitment,
    result,
    createdAt,
    ...(beyondLimit && { beyondLimit }),
  };
}

export function seatOf(game: StoredGame, pilotId: string): Seat | null {
  return game.seats.find((seat) => seat?.pilotId === pilotId)?.seat ?? null;
}

export function pilotIdsOf(game: StoredGame): string[] {
  return takenSeats(game).map((seat) => seat.pilotId);
}

export function takenSeats(game: StoredGame): SeatRow[] {
  return game.seats.filter((seat) => seat !== null);
}

export async function withSeats(db: Db, rows: GameRow[]): Promise<StoredGame[]> {
  const taken = await db
    .select()
    .from(seats)
    .where(
      inArray(
        seats.gameId,
        rows.map((row) => row.id),
      ),
    );
  return rows.map((row) => ({
    ...row,
    seats: range(row.setup.seats).map(
      (index) => taken.find(({ gameId, seat }) => gameId === row.id && seat === index) ?? null,
    ),
  }));
}

export async function findGames(db: Db, where: SQL | undefined): Promise<StoredGame[]> {
  return withSeats(db, await db.select().from(games).where(where));
}

export async function loadGame(db: Db, id: string): Promise<StoredGame> {
  const [game] = await findGames(db, eq(games.id, id));
  if (!game) throw NO_GAME;
  return game;
}

export async function checkGameExists(db: Db, id: string): Promise<void> {
  if ((await db.$count(games, eq(games.id, id))) === 0) throw NO_GAME;
}

/** Changes a game only if it is still at the stage that the caller believes. */
export async function updateGame(db: Db, game: GameRow, change: Partial<GameRow>): Promise<void> {
  const changed = await db
    .update(games)
    .set(change)
    .where(and(eq(games.id, game.id), eq(games.stage, game.stage)))
    .returning({ id: games.id });
  if (changed.length === 0) throw new Error(`Game ${game.id} is no longer ${game.stage}.`);
}

export async function checkRoomForGame(db: Db, ...pilots: Pilot[]): Promise<void> {
  const full = await db
    .select({ id: seats.pilotId })
    .from(seats)
    .innerJoin(games, eq(games.id, seats.gameId))
    .where(
      and(
        inArray(
          seats.pilotId,
          pilots.map(({ id }) => id),
        ),
        UNFINISHED,
      ),
    )
    .groupBy(seats.pilotId)
    .having(gte(count(), LIMITS.unfinishedGames));
  const pilot = pilots.find(({ id }) => id === full[0]?.id);
  if (!pilot) return;
  const message = `${pilot.name} has ${LIMITS.unfinishedGames} unfinished games, and must end one first.`;
  throw new Refused("too-many-games", message, 429);
}

/** Whether two pilots have reached the day's limit, by the games that have counted and those that `willCount`. */
export async function reachedDailyLimit(tx: Db, pilotIds: string[], willCount?: SQL): Promise<boolean> {
  const rival = alias(seats, "rival");
  const hasCounted = and(games.counted, gt(games.endedAt, new Date(Date.now() - DAY_MS)));
  const rows = await tx
    .select({ games: count() })
    .from(seats)
    .innerJoin(rival, and(eq(rival.gameId, seats.gameId), eq(rival.pilotId, at(pilotIds, 1))))
    .innerJoin(games, eq(games.id, seats.gameId))
    .where(and(eq(seats.pilotId, at(pilotIds, 0)), or(hasCounted, willCount)));
  return at(rows, 0).games >= RANKED.countedGamesPerDay;
}

export interface NewGame extends Partial<Pick<GameRow, "sector" | "zone">> {
  setup: Setup;
  ranked: boolean;
  /** The first seats are held for these. */
  pilots: Pilot[];
}

export function createGame(db: Db, { pilots, ...game }: NewGame): Promise<string> {
  const id = createId();
  return db.transaction(async (tx) => {
    const pilotIds = pilots.map((pilot) => pilot.id);
    await lockPilots(tx, pilotIds);
    await checkRoomForGame(tx, ...pilots);
    const willCount = and(UNFINISHED, games.ranked, not(games.beyondLimit));
    const beyondLimit = game.ranked && (await reachedDailyLimit(tx, pilotIds, willCount));
    await tx.insert(games).values({
      ...game,
      id,
      beyondLimit,
      stage: "seating",
      serverSeed: createNonce(),
      createdAt: new Date(),
    });
    await tx
      .insert(seats)
      .values(pilots.map((pilot, seat) => ({ gameId: id, seat, pilotId: pilot.id, pilot, held: true })));
    return id;
  });
}
