import { and, desc, eq, gt, inArray, not, type SQL } from "drizzle-orm";
import { at } from "@/lib/engine/core/list";
import type { Account, Ladder, Pilot } from "@/lib/protocol/online/pilot";
import type { AnswerOf, Standing } from "@/lib/protocol/online/routes";
import type { Db } from "../db/database";
import { standings } from "../db/schema";
import { bannedIds, loadPilots, publicPart } from "./pilots";

const TOP = 50;

function toStanding(
  { wins, losses, draws }: typeof standings.$inferSelect,
  pilot: Pilot,
  ahead: number,
): Standing {
  return { place: ahead + 1, pilot: publicPart(pilot), wins, losses, draws };
}

/** Banned pilots are left off, and keep their points in case the ban is lifted. */
function isBanned(db: Db): SQL {
  return inArray(standings.pilotId, bannedIds(db));
}

/** Pilots with equal points share a place. */
export async function readLadder(
  db: Db,
  ladder: Ladder,
  reader: Account | null,
): Promise<AnswerOf<"ladder">> {
  const rows = await db
    .select()
    .from(standings)
    .where(and(eq(standings.ladder, ladder), not(isBanned(db))))
    .orderBy(desc(standings.points), desc(standings.wins), standings.pilotId)
    .limit(TOP);
  const leaders = await loadPilots(
    db,
    rows.map((row) => row.pilotId),
  );
  const top = rows.map((row, index) =>
    toStanding(
      row,
      at(leaders, index),
      rows.findIndex(({ points }) => points === row.points),
    ),
  );
  return { top, own: reader && (await standingOf(db, ladder, reader)) };
}

async function standingOf(db: Db, ladder: Ladder, pilot: Pilot): Promise<Standing | null> {
  const onLadder = eq(standings.ladder, ladder);
  const [row] = await db
    .select()
    .from(standings)
    .where(and(onLadder, eq(standings.pilotId, pilot.id)));
  if (!row) return null;
  // Counted apart, so that the long count needs only the index.
  const isAhead = and(onLadder, gt(standings.points, row.points));
  const ahead =
    (await db.$count(standings, isAhead)) - (await db.$count(standings, and(isAhead, isBanned(db))));
  return toStanding(row, pilot, ahead);
}
