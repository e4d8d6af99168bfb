// What `tesseract-arena admin` can do. Each is a change to the database, which running servers follow.
import { and, eq, isNotNull, isNull, or, type SQL } from "drizzle-orm";
import { alias } from "drizzle-orm/pg-core";
import * as z from "zod/mini";
import { at } from "@/lib/engine/core/list";
import { nameSchema } from "@/lib/protocol/online/pilot";
import { nameKey, renameInGames, renamePilot } from "../accounts/names";
import { findPilot } from "../accounts/pilots";
import { issueRecoveryCode } from "../accounts/recovery-codes";
import type { Db } from "../db/database";
import { pilots, reports } from "../db/schema";
import { Refused } from "../refused";

/** `pilot` is an id or a name. */
export const commandSchema = z.discriminatedUnion("type", [
  z.object({ type: z.literal("reports"), all: z.boolean() }),
  z.object({ type: z.literal("dismiss"), report: z.int32() }),
  z.object({ type: z.literal("sanctions") }),
  z.object({ type: z.literal("rename"), pilot: z.string(), name: nameSchema }),
  z.object({ type: z.enum(["silence", "unsilence", "ban", "unban", "recovery-code"]), pilot: z.string() }),
]);
export type AdminCommand = z.infer<typeof commandSchema>;

const statusSchema = z.object({
  id: z.string(),
  name: z.string(),
  isSilenced: z.boolean(),
  isBanned: z.boolean(),
});
export type PilotStatus = z.infer<typeof statusSchema>;

const reportSchema = z.object({
  id: z.number(),
  pilot: statusSchema,
  /** The pilot's name when it was made. */
  name: z.string(),
  /** Null if that name is what is reported. */
  line: z.nullable(z.string()),
  reporter: z.string(),
  createdAt: z.string(),
  isOpen: z.boolean(),
});
export type Report = z.infer<typeof reportSchema>;

export const resultSchema = z.union([
  z.object({ reports: z.array(reportSchema) }),
  z.object({ pilots: z.array(statusSchema) }),
  z.object({ dismissed: z.number() }),
  z.object({ pilot: statusSchema, recoveryCode: z.string() }),
  z.object({ pilot: statusSchema, closedReports: z.number() }),
]);
export type AdminResult = z.infer<typeof resultSchema>;

const STATUS = { id: pilots.id, name: pilots.name, isSilenced: pilots.isSilenced, isBanned: pilots.isBanned };

/** What each sets, and which of the pilot's open reports it answers. */
const SANCTIONS = {
  silence: { change: { isSilenced: true }, answers: isNotNull(reports.line) },
  ban: { change: { isBanned: true }, answers: isNull(reports.closedAt) },
  unsilence: { change: { isSilenced: false }, answers: null },
  unban: { change: { isBanned: false }, answers: null },
};

export async function execute(db: Db, command: AdminCommand): Promise<AdminResult> {
  if (command.type === "reports") return { reports: await listReports(db, command.all) };
  if (command.type === "sanctions") {
    return {
      pilots: await statusesOf(db, and(isNotNull(pilots.userId), or(pilots.isSilenced, pilots.isBanned))),
    };
  }
  if (command.type === "dismiss") {
    if (await closeReports(db, eq(reports.id, command.report))) return { dismissed: command.report };
    throw new Refused("no-report", `There is no open report ${command.report}.`, 404);
  }

  return db.transaction(async (tx) => {
    const { id, userId } = await findByIdOrName(tx, command.pilot);
    const status = async (): Promise<PilotStatus> => at(await statusesOf(tx, eq(pilots.id, id)), 0);
    if (command.type === "recovery-code") {
      return { pilot: await status(), recoveryCode: await issueRecoveryCode(tx, userId) };
    }
    let answers: SQL | null = isNull(reports.line);
    if (command.type === "rename") {
      await renamePilot(tx, id, command.name);
      await renameInGames(tx, id, command.name);
    } else {
      await tx.update(pilots).set(SANCTIONS[command.type].change).where(eq(pilots.id, id));
      answers = SANCTIONS[command.type].answers;
    }
    const closedReports = answers ? await closeReports(tx, and(eq(reports.pilotId, id), answers)) : 0;
    return { pilot: await status(), closedReports };
  });
}

/** The id comes first, since a pilot could take another's id as their name. */
async function findByIdOrName(db: Db, called: string): ReturnType<typeof findPilot> {
  for (const where of [eq(pilots.id, called), eq(pilots.nameKey, nameKey(called))]) {
    if ((await db.$count(pilots, where)) > 0) return findPilot(db, where);
  }
  throw new Refused("no-pilot", `No pilot is called ${called}.`, 404);
}

function statusesOf(db: Db, where: SQL | undefined): Promise<PilotStatus[]> {
  return db.select(STATUS).from(pilots).where(where).orderBy(pilots.nameKey);
}

async function listReports(db: Db, all: boolean): Promise<Report[]> {
  const reporters = alias(pilots, "reporters");
  const rows = await db
    .select({ report: reports, pilot: STATUS, reporter: reporters.name })
    .from(reports)
    .innerJoin(pilots, eq(pilots.id, reports.pilotId))
    .innerJoin(reporters, eq(reporters.id, reports.reporterId))
    .where(all ? undefined : isNull(reports.closedAt))
    .orderBy(reports.id);
  return rows.map(({ report: { id, name, line, createdAt, closedAt }, pilot, reporter }) => ({
    id,
    pilot,
    name,
    line,
    reporter,
    createdAt: createdAt.toISOString(),
    isOpen: closedAt === null,
  }));
}

/** Resolves to how many were open. */
async function closeReports(db: Db, where: SQL | undefined): Promise<number> {
  const closed = await db
    .update(reports)
    .set({ closedAt: new Date() })
    .where(and(where, isNull(reports.closedAt)))
    .returning({ id: reports.id });
  return closed.length;
}
