// Blocks between pilots, and their reports to the host.
import { and, eq, isNull, or } from "drizzle-orm";
import { LIMITS } from "@/lib/protocol/online/limits";
import type { NamedPilot } from "@/lib/protocol/online/pilot";
import type { AnswerOf } from "@/lib/protocol/online/routes";
import { findPilot, lockPilots } from "./accounts/pilots";
import type { Db } from "./db/database";
import { blocks, pilots, reports } from "./db/schema";
import { Refused } from "./refused";

type BlockList = AnswerOf<"blocks">;

export async function readBlocks(db: Db, pilotId: string): Promise<BlockList> {
  const blocked = await db
    .select({ id: pilots.id, name: pilots.name })
    .from(blocks)
    .innerJoin(pilots, eq(pilots.id, blocks.blockedId))
    .where(eq(blocks.pilotId, pilotId))
    .orderBy(pilots.nameKey);
  return { blocked };
}

export async function block(db: Db, pilotId: string, blockedId: string): Promise<BlockList> {
  if (blockedId === pilotId) throw new Refused("self", "You can't block yourself.");
  return db.transaction(async (tx) => {
    await lockPilots(tx, [pilotId, blockedId]);
    await findPilot(tx, eq(pilots.id, blockedId));
    await tx.insert(blocks).values({ pilotId, blockedId }).onConflictDoNothing();
    const list = await readBlocks(tx, pilotId);
    if (list.blocked.length <= LIMITS.blocksPerAccount) return list;
    const message = `You can block ${LIMITS.blocksPerAccount} pilots. Unblock one first.`;
    throw new Refused("too-many-blocks", message, 409);
  });
}

export async function unblock(db: Db, pilotId: string, blockedId: string): Promise<BlockList> {
  await db.delete(blocks).where(and(eq(blocks.pilotId, pilotId), eq(blocks.blockedId, blockedId)));
  return readBlocks(db, pilotId);
}

export async function blockersOf(db: Db, pilotId: string): Promise<Set<string>> {
  const rows = await db.select().from(blocks).where(eq(blocks.blockedId, pilotId));
  return new Set(rows.map((row) => row.pilotId));
}

function blocksEitherWay(db: Db, pilotId: string): Promise<(typeof blocks.$inferSelect)[]> {
  return db
    .select()
    .from(blocks)
    .where(or(eq(blocks.pilotId, pilotId), eq(blocks.blockedId, pilotId)));
}

/** Those whom this pilot has blocked, and those who have blocked this pilot. */
export async function avoidedBy(db: Db, pilotId: string): Promise<Set<string>> {
  const rows = await blocksEitherWay(db, pilotId);
  return new Set(rows.map((row) => (row.pilotId === pilotId ? row.blockedId : row.pilotId)));
}

/** The refusal is worded for `asker`, and does not say that they are blocked. */
export async function checkMayMeet(db: Db, asker: NamedPilot, other: NamedPilot): Promise<void> {
  const rows = await blocksEitherWay(db, asker.id);
  if (rows.some((row) => row.blockedId === other.id)) {
    throw new Refused("blocked", `You have blocked ${other.name}. Unblock them to duel.`);
  }
  if (rows.some((row) => row.pilotId === other.id)) {
    throw new Refused("declined", `${other.name} is not available for a duel.`);
  }
}

/** A null `line` reports the pilot's name. Repeating an open report adds nothing. */
export async function fileReport(
  db: Db,
  reporterId: string,
  pilotId: string,
  line: string | null,
): Promise<void> {
  if (pilotId === reporterId) throw new Refused("self", "You can't report yourself.");
  await db.transaction(async (tx) => {
    await lockPilots(tx, [reporterId, pilotId]);
    const { name } = await findPilot(tx, eq(pilots.id, pilotId));
    const open = await tx
      .select()
      .from(reports)
      .where(and(eq(reports.reporterId, reporterId), isNull(reports.closedAt)));
    if (open.some((report) => report.pilotId === pilotId && report.name === name && report.line === line))
      return;
    if (open.length >= LIMITS.openReports) {
      throw new Refused(
        "too-many-reports",
        `The host has yet to deal with ${LIMITS.openReports} of your reports.`,
      );
    }
    await tx.insert(reports).values({ reporterId, pilotId, name, line, createdAt: new Date() });
  });
}
