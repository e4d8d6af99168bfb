import { and, eq, isNull } from "drizzle-orm";
import { LIMITS } from "@/lib/protocol/online/limits";
import { findPilot, lockPilots } from "../accounts/pilots";
import type { Db } from "../db/database";
import { pilots, reports } from "../db/schema";
import { Refused } from "../refused";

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
