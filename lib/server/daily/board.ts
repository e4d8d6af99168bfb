import { and, desc, eq, gt, inArray, not, sql, type SQL } from "drizzle-orm";
import { at } from "@/lib/engine/core/list";
import { dayAt, isBoardOpen } from "@/lib/progression/daily/days";
import type { Board, BoardName, DailyPost, Placing } from "@/lib/protocol/online/daily";
import type { Account, Pilot } from "@/lib/protocol/online/pilot";
import type { AnswerOf } from "@/lib/protocol/online/routes";
import { bannedIds, findPilot, loadPilots, lockPilots, publicPart } from "../accounts/pilots";
import type { Db } from "../db/database";
import { dailyResults, pilots } from "../db/schema";
import { readBlocks } from "../moderation";
import { Refused } from "../refused";
import type { Services } from "../services";

const TOP = 50;

const ALREADY_POSTED = new Refused("already-posted", "You have a result on that board already.", 409);

type Row = typeof dailyResults.$inferSelect;

function onBoard({ day, game }: BoardName): SQL {
  return sql`${and(eq(dailyResults.day, day), eq(dailyResults.game, game))}`;
}

async function findRow(db: Db, name: BoardName, pilotId: string): Promise<Row | undefined> {
  const [row] = await db
    .select()
    .from(dailyResults)
    .where(and(onBoard(name), eq(dailyResults.pilotId, pilotId)));
  return row;
}

function placing({ result }: Row, pilot: Pilot, ahead: number): Placing {
  return { place: ahead + 1, pilot: publicPart(pilot), result };
}

/** Equal scores share a place. Banned pilots are left off; those whom the reader blocks keep their places, unseen. */
export async function readBoard(db: Db, name: BoardName, reader: Account | null): Promise<Board> {
  const counted = and(onBoard(name), not(inArray(dailyResults.pilotId, bannedIds(db))));
  const rows = await db
    .select()
    .from(dailyResults)
    .where(counted)
    .orderBy(desc(dailyResults.score), dailyResults.postedAt)
    .limit(TOP);
  const leaders = await loadPilots(
    db,
    rows.map((row) => row.pilotId),
  );
  const blocked = reader ? (await readBlocks(db, reader.id)).blocked : [];
  const top = rows
    .map((row, index) =>
      placing(
        row,
        at(leaders, index),
        rows.findIndex(({ score }) => score === row.score),
      ),
    )
    .filter(({ pilot }) => !blocked.some(({ id }) => id === pilot.id));

  const row = reader && (await findRow(db, name, reader.id));
  const own = row
    ? placing(row, reader, await db.$count(dailyResults, and(counted, gt(dailyResults.score, row.score))))
    : null;
  return { top, own, entries: await db.$count(dailyResults, counted), today: dayAt(Date.now()) };
}

function checkOpen({ day }: BoardName): void {
  const today = dayAt(Date.now());
  if (day > today) throw new Refused("not-yet", `By the server's clock it is only ${today}.`, 409);
  if (!isBoardOpen(day, today)) throw new Refused("board-closed", "That day's board has closed.", 409);
}

/** The run of an open board. A browser whose clock says another day works its own out. */
export async function readDaily({ referee }: Services, name: BoardName): Promise<AnswerOf<"daily">> {
  return { daily: isBoardOpen(name.day, dayAt(Date.now())) ? await referee.dailyOf(name) : null };
}

/** A pilot's first accepted result for a board stands. */
export async function postResult({ db, referee }: Services, pilotId: string, post: DailyPost): Promise<void> {
  const { day, game } = post;
  checkOpen(post);
  if (await findRow(db, post, pilotId)) throw ALREADY_POSTED;

  const result = await referee.judge(post);
  await db.transaction(async (tx) => {
    // The account may have been deleted while the run was checked.
    await lockPilots(tx, [pilotId]);
    await findPilot(tx, eq(pilots.id, pilotId));
    if (await findRow(tx, post, pilotId)) throw ALREADY_POSTED;
    await tx
      .insert(dailyResults)
      .values({ day, game, pilotId, score: result.score, result, postedAt: new Date() });
  });
}
