import { and, arrayOverlaps, eq, isNull, ne, or, sql, type AnyColumn, type SQL } from "drizzle-orm";
import unhomoglyph from "unhomoglyph";
import type { Db } from "../db/database";
import { games, pilots, replays, seats } from "../db/schema";
import { Refused } from "../refused";
import { findPilot, type PilotRow } from "./pilots";

/** The key of an advisory lock: any number, as long as every process uses the same one. */
const NAMING_LOCK = 7356;
const BATCH = 1000;

export function nameKey(name: string): string {
  return name.normalize("NFKC").toLowerCase();
}

/**
 * Unicode's skeletons (UTS #39), which look-alike names share. There are two, since what a letter resembles
 * depends on its case: `I` passes for `l`, and `i` does not.
 */
function skeletonsOf(name: string): string[] {
  const skeleton = (text: string): string =>
    unhomoglyph(text.normalize("NFD")).toLowerCase().normalize("NFD");
  return [...new Set([name, nameKey(name)].map(skeleton))];
}

export function nameColumns(name: string): Pick<PilotRow, "name" | "nameKey" | "nameSkeletons"> {
  return { name, nameKey: nameKey(name), nameSkeletons: skeletonsOf(name) };
}

/** The name of another pilot that is `name`, or looks like it. */
export async function findLookAlike(db: Db, name: string, exceptId: string): Promise<string | undefined> {
  const isAlike = or(
    eq(pilots.nameKey, nameKey(name)),
    arrayOverlaps(pilots.nameSkeletons, skeletonsOf(name)),
  );
  const [taken] = await db
    .select({ name: pilots.name })
    .from(pilots)
    .where(and(isAlike, ne(pilots.id, exceptId)));
  return taken?.name;
}

export function renamePilot(db: Db, id: string, name: string): Promise<void> {
  return db.transaction(async (tx) => {
    // No unique index can do this, since names from before the rule may look alike. Their pilots keep them.
    await tx.execute(sql`select pg_advisory_xact_lock(${NAMING_LOCK})`);
    if ((await findPilot(tx, eq(pilots.id, id))).name === name) return;
    const taken = await findLookAlike(tx, name, id);
    if (taken) {
      const why = nameKey(taken) === nameKey(name) ? "is taken" : `looks too like ${taken}, which is taken`;
      throw new Refused("name-taken", `The name ${name} ${why}.`, 409);
    }
    await tx.update(pilots).set(nameColumns(name)).where(eq(pilots.id, id));
  });
}

/** A game keeps the names that its players had at the time. This replaces one pilot's, in every copy. */
export async function renameInGames(tx: Db, id: string, name: string): Promise<void> {
  const isOwn = eq(seats.pilotId, id);
  const newName = sql`to_jsonb(${name}::text)`;
  // Only the list of players goes through jsonb, which would reorder the keys of the whole record.
  const renamedIn = (record: AnyColumn): SQL => {
    const players = sql`(${record} -> 'players')`;
    const renamed = sql`jsonb_set(${players}::jsonb, array[${seats.seat}::text, 'name'], ${newName})`;
    return sql`replace(${record}::text, ${players}::text, ${renamed}::text)::json`;
  };
  await tx
    .update(seats)
    .set({ pilot: sql`jsonb_set(${seats.pilot}::jsonb, '{name}', ${newName})::json` })
    .where(isOwn);
  await tx
    .update(games)
    .set({ opening: renamedIn(games.opening) })
    .from(seats)
    .where(and(isOwn, eq(seats.gameId, games.id)));
  await tx
    .update(replays)
    .set({ record: renamedIn(replays.record) })
    .from(seats)
    .where(and(isOwn, eq(seats.gameId, replays.gameId)));
}

/** For pilots made before names had skeletons, which SQL can't work out. */
export async function addMissingSkeletons(db: Db): Promise<void> {
  const isMissing = isNull(pilots.nameSkeletons);
  for (;;) {
    const rows = await db
      .select({ id: pilots.id, name: pilots.name })
      .from(pilots)
      .where(isMissing)
      .limit(BATCH);
    if (rows.length === 0) return;
    const found = JSON.stringify(rows.map(({ id, name }) => ({ id, skeletons: skeletonsOf(name) })));
    await db
      .update(pilots)
      .set({ nameSkeletons: sql`found.skeletons` })
      .from(sql`json_to_recordset(${found}::text::json) as found(id text, skeletons text[])`)
      .where(and(isMissing, eq(pilots.id, sql`found.id`)));
  }
}
