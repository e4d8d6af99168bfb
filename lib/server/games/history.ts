import { and, desc, eq, getTableColumns, inArray, lt, or, sql } from "drizzle-orm";
import { commitTo } from "@/lib/protocol/online/fairness";
import { LIMITS } from "@/lib/protocol/online/limits";
import type { AnswerOf } from "@/lib/protocol/online/routes";
import type { Db } from "../db/database";
import { games, moves, pilots, replays, seats } from "../db/schema";
import { readBlocks } from "../moderation";
import { Refused } from "../refused";
import { lapseOf } from "./match";
import { loadGame, summaryOf, UNFINISHED, withSeats, type StoredGame } from "./stored";

const PAGE = 20;

/** In the order given, and without their openings, which are large and are no part of a summary. */
export async function loadSummarised(db: Db, wanted: { id: string }[]): Promise<StoredGame[]> {
  if (wanted.length === 0) return [];
  const ids = wanted.map(({ id }) => id);
  const rows = await db
    .select({ ...getTableColumns(games), opening: sql<null>`null` })
    .from(games)
    .where(inArray(games.id, ids));
  return withSeats(
    db,
    rows.sort((a, b) => ids.indexOf(a.id) - ids.indexOf(b.id)),
  );
}

export async function readHistory(db: Db, pilotId: string, before?: number): Promise<AnswerOf<"history">> {
  const older = before === undefined ? undefined : lt(games.createdAt, new Date(before));
  // The limit makes the planner start from this pilot's seats. Left to itself it may go back through everyone's games.
  const game = db
    .select({ id: games.id, stage: games.stage, createdAt: games.createdAt })
    .from(games)
    .where(and(eq(games.id, seats.gameId), or(UNFINISHED, and(eq(games.stage, "finished"), older))))
    .limit(1)
    .as("game");
  const found = await db
    .select({ id: game.id, stage: game.stage })
    .from(seats)
    .crossJoinLateral(game)
    .where(eq(seats.pilotId, pilotId))
    .orderBy(eq(game.stage, "finished"), desc(game.createdAt))
    .limit(LIMITS.unfinishedGames + PAGE + 1);
  const shown = found.filter(({ stage }) => stage !== "finished").length + PAGE;
  // A game may end between the queries, so each is listed by the stage at which it is loaded.
  const listed = (await loadSummarised(db, found.slice(0, shown))).map(summaryOf);
  return {
    unfinished: listed.filter(({ stage }) => stage === "seating" || stage === "playing"),
    finished: listed.filter(({ stage }) => stage === "finished"),
    hasMore: found.length > shown,
  };
}

/** Only the latest `among` games are looked at. One given up within a few turns has nothing to watch. */
const RECENT = { shown: 5, among: 40, fewestTurns: 4 };

/** Leaves out the reader's own games, and any with a pilot who is banned or whom the reader blocks. */
export async function readRecentGames(db: Db, readerId: string | null): Promise<AnswerOf<"recent-games">> {
  const latest = await db
    .select({ id: games.id, setup: games.setup, result: games.result })
    .from(games)
    .where(sql`${games.stage} = 'finished'`)
    .orderBy(desc(games.endedAt))
    .limit(RECENT.among);
  const fit = latest.filter(
    ({ setup, result }) => setup.listed && result && result.outcome.turns >= RECENT.fewestTurns,
  );
  const blocked = readerId ? (await readBlocks(db, readerId)).blocked.map(({ id }) => id) : [];
  const unwanted = await db
    .select({ id: seats.gameId })
    .from(seats)
    .innerJoin(pilots, eq(pilots.id, seats.pilotId))
    .where(
      and(
        inArray(
          seats.gameId,
          fit.map(({ id }) => id),
        ),
        or(pilots.isBanned, inArray(pilots.id, readerId ? [readerId, ...blocked] : [])),
      ),
    );
  const shown = fit.filter((game) => !unwanted.some(({ id }) => id === game.id)).slice(0, RECENT.shown);
  return { games: (await loadSummarised(db, shown)).map(summaryOf) };
}

export async function readReplay(db: Db, id: string): Promise<AnswerOf<"replay">> {
  const game = await loadGame(db, id);
  const [replay] = await db.select().from(replays).where(eq(replays.gameId, id));
  if (!replay) throw new Refused("unfinished", "Only a finished game has a replay.", 409);
  const { serverSeed } = game;
  const nonces = game.seats.flatMap((seat) => seat?.entry?.nonce ?? []);
  // The host may have renamed a player while the game's room still held the old name.
  const players = replay.record.players.map((player, seat) => ({
    ...player,
    name: game.seats[seat]?.pilot.name ?? player.name,
  }));
  const made = await db
    .select({ seq: moves.seq, timeouts: moves.timeouts, dropped: moves.dropped })
    .from(moves)
    .where(eq(moves.gameId, id));
  const lapses = made.flatMap((move) => {
    const lapse = lapseOf(move);
    return lapse ? { seq: move.seq, lapse } : [];
  });
  return {
    lapses,
    record: { ...replay.record, players },
    proof: { commitment: commitTo(serverSeed), serverSeed, nonces },
  };
}
