import { and, desc, eq, inArray, lt } from "drizzle-orm";
import { commitTo } from "@/lib/protocol/online/fairness";
import type { AnswerOf } from "@/lib/protocol/online/routes";
import type { Db } from "../db/database";
import { games, replays, seats } from "../db/schema";
import { Refused } from "../refused";
import { loadGame, summaryOf, UNFINISHED, withSeats } from "./stored";

const PAGE = 20;

export async function readHistory(db: Db, pilotId: string, before?: number): Promise<AnswerOf<"history">> {
  const own = inArray(
    games.id,
    db.select({ id: seats.gameId }).from(seats).where(eq(seats.pilotId, pilotId)),
  );
  const older = before === undefined ? undefined : lt(games.createdAt, new Date(before));
  const newestFirst = desc(games.createdAt);
  const unfinished = await db.select().from(games).where(and(own, UNFINISHED)).orderBy(newestFirst);
  const finished = await db
    .select()
    .from(games)
    .where(and(own, eq(games.stage, "finished"), older))
    .orderBy(newestFirst)
    .limit(PAGE + 1);
  return {
    unfinished: (await withSeats(db, unfinished)).map(summaryOf),
    finished: (await withSeats(db, finished.slice(0, PAGE))).map(summaryOf),
    hasMore: finished.length > PAGE,
  };
}

export async function readReplay(db: Db, id: string): Promise<AnswerOf<"replay">> {
  const game = await loadGame(db, id);
  const [replay] = await db.select().from(replays).where(eq(replays.gameId, id));
  if (!replay) throw new Refused("unfinished", "Only a finished game has a replay.", 409);
  const { serverSeed } = game;
  const nonces = game.seats.flatMap((seat) => seat?.entry?.nonce ?? []);
  return { record: replay.record, proof: { commitment: commitTo(serverSeed), serverSeed, nonces } };
}
