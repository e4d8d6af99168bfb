import { sql } from "drizzle-orm";
import type { Db } from "./database";

/** The planner then samples 3,000 rows of a table, where 30,000 would hold up every socket. */
const STATISTICS_TARGET = 10;

/**
 * What PostgreSQL's background processes do, and PGlite has none for. A table is due once a tenth of it has changed.
 * PGlite forgets its counts of changes when it closes, so growth on disk counts too.
 */
export async function lookAfter(db: Db): Promise<void> {
  await db.execute(sql.raw(`set default_statistics_target = ${STATISTICS_TARGET}`));
  const due = await db
    .select({ table: sql<string>`class.relname` })
    .from(sql`pg_stat_user_tables as counts join pg_class as class on class.oid = counts.relid`)
    .where(
      sql`counts.schemaname = 'public' and (
        counts.n_mod_since_analyze > 50 + class.reltuples / 10
        or pg_relation_size(class.oid) / current_setting('block_size')::integer > 1 + class.relpages * 1.1)`,
    );
  for (const { table } of due) await db.execute(sql`vacuum (analyze) ${sql.identifier(table)}`);
  // Without it the write-ahead log only grows, and all of it is replayed after a crash.
  await db.execute(sql`checkpoint`);
}
