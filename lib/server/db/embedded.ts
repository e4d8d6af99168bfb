import { PGlite } from "@electric-sql/pglite";
import { sql } from "drizzle-orm";
import { drizzle } from "drizzle-orm/pglite";
import { migrate } from "drizzle-orm/pglite/migrator";
import { existsSync } from "node:fs";
import { mkdir } from "node:fs/promises";
import { dirname, join } from "node:path";
import { setImmediate as nextTurn } from "node:timers/promises";
import type { Logger } from "pino";
import { check, lock } from "proper-lockfile";
import { createTaskQueue } from "@/lib/engine/core/task-queue";
import { Refused } from "../refused";
import { repeat } from "../repeat";
import { createDatabase } from "./blank";
import type { Database, Db } from "./database";

/** A lock that has not been renewed for this long was left by a crash. */
const STALE_LOCK_MS = 5000;
const LOCK_RETRY_MS = 250;
const UPKEEP_MS = 60_000;

export const FOLDER_IN_USE = new Refused(
  "unavailable",
  "Another server is using this data folder. Stop it, or start this one with --data.",
  503,
);

function folderIn(dataFolder: string): string {
  return join(dataFolder, "database");
}

export async function stateOf(dataFolder: string): Promise<"missing" | "locked" | "free"> {
  const folder = folderIn(dataFolder);
  if (await check(folder, { realpath: false, stale: STALE_LOCK_MS })) return "locked";
  return existsSync(folder) ? "free" : "missing";
}

export async function openEmbedded(
  dataFolder: string,
  migrationsFolder: string,
  log: Logger,
): Promise<Database> {
  await mkdir(dataFolder, { recursive: true, mode: 0o700 });
  const folder = folderIn(dataFolder);
  const unlock = await lockFolder(folder, log);
  let client: PGlite | undefined;
  let stopUpkeep: (() => void) | undefined;
  const close = async (): Promise<void> => {
    stopUpkeep?.();
    await client?.close();
    await unlock();
  };
  try {
    const isNew = !existsSync(folder);
    if (isNew) await createDatabase(dirname(migrationsFolder), folder);
    client = yieldingBetweenQueries(await PGlite.create(folder));
    const db = drizzle({ client, casing: "snake_case" });
    await migrate(db, { migrationsFolder });
    if (!isNew) await vacuumAndCheckpoint(db);
    stopUpkeep = repeat(
      "the database's upkeep",
      () => vacuumAndCheckpoint(db),
      { firstMs: UPKEEP_MS, pauseMs: UPKEEP_MS },
      log,
    );
    log.info({ folder }, "embedded database open");
    return { db, close };
  } catch (error) {
    await close();
    throw error;
  }
}

/**
 * PGlite answers without ever returning to the event loop, so a backlog of queries would hold up every socket,
 * page and timer. This lets them run between one query, or transaction, and the next.
 */
function yieldingBetweenQueries(client: PGlite): PGlite {
  const enqueue = createTaskQueue();
  const runExclusive = <T>(work: () => Promise<T>): Promise<T> => enqueue(() => nextTurn().then(work));
  // All that Drizzle and this file call.
  const used: Pick<PGlite, "query" | "transaction" | "close"> = {
    query: (...args) => runExclusive(() => client.query(...args)),
    transaction: (work) => runExclusive(() => client.transaction(work)),
    close: () => runExclusive(() => client.close()),
  };
  return used as PGlite;
}

/** Two processes on one folder would lose rows without a word. */
async function lockFolder(folder: string, log: Logger): Promise<() => Promise<void>> {
  try {
    return await lock(folder, {
      realpath: false,
      stale: STALE_LOCK_MS,
      update: 1000,
      retries: { retries: (STALE_LOCK_MS + 2000) / LOCK_RETRY_MS, factor: 1, minTimeout: LOCK_RETRY_MS },
      onCompromised(err) {
        log.fatal({ err, folder }, "lost the lock on the database; stopping before it is damaged");
        process.exit(1);
      },
    });
  } catch (error) {
    throw (error as NodeJS.ErrnoException).code === "ELOCKED" ? FOLDER_IN_USE : error;
  }
}

/** The planner then samples 3,000 rows of a table, where 30,000 would hold up every socket. */
const STATISTICS_TARGET = 10;

/**
 * What PostgreSQL's background processes do, and PGlite has none for. A table is due once a tenth of it has changed.
 * PGlite forgets its counts of changes when it closes, so growth on disk counts too.
 */
export async function vacuumAndCheckpoint(db: Db): Promise<void> {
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
