import { setTimeout as pause } from "node:timers/promises";
import { drizzle } from "drizzle-orm/node-postgres";
import { migrate } from "drizzle-orm/node-postgres/migrator";
import pg from "pg";
import type { Logger } from "pino";
import { Refused } from "../refused";
import type { Database, Db } from "./database";

/** The key of an advisory lock: any number, as long as every process uses the same one. */
const MIGRATION_LOCK = 7355;
/** For queries under way to finish, when the server stops. */
const CLOSING_MS = 3000;

/** Migrates under a lock, since several processes may start together. */
async function migrateAlone(client: pg.PoolClient, migrationsFolder: string): Promise<void> {
  try {
    await client.query("select pg_advisory_lock($1)", [MIGRATION_LOCK]);
    await migrate(drizzle({ client }), { migrationsFolder });
  } finally {
    // Closing the connection frees the lock.
    client.release(true);
  }
}

/** Drizzle's own never releases a connection that fails at `BEGIN`, and reuses one that failed to roll back. */
function transactionsOn(pool: pg.Pool): Db["transaction"] {
  const sessions = new WeakMap<pg.PoolClient, Db>();
  return async (work, config) => {
    const client = await pool.connect();
    const session = sessions.get(client) ?? drizzle({ client, casing: "snake_case" });
    sessions.set(client, session);
    try {
      const result = await session.transaction(work, config);
      client.release();
      return result;
    } catch (error) {
      // A refusal comes out only after a rollback that worked.
      client.release(!(error instanceof Refused));
      throw error;
    }
  };
}

/** Connections to a database whose tables are left as they are. */
export function openPool(url: string, log: Logger, limits?: pg.PoolConfig): Database & { pool: pg.Pool } {
  const pool = new pg.Pool({
    connectionString: url,
    connectionTimeoutMillis: 10_000,
    query_timeout: 30_000,
    // PostgreSQL may never hear that a connection was cut, and would keep its locks.
    onConnect: (client) => client.query("set idle_in_transaction_session_timeout = '20s'"),
    ...limits,
  });
  // Without these listeners, a dropped connection would end the process.
  pool.on("error", () => {});
  pool.on("connect", (client) =>
    client.on("error", ({ message }) => log.error({ cause: message }, "PostgreSQL connection lost")),
  );
  const db: Db = drizzle({ client: pool, casing: "snake_case" });
  db.transaction = transactionsOn(pool);
  return { db, pool, close: () => Promise.race([pool.end(), pause(CLOSING_MS, undefined, { ref: false })]) };
}

export async function openPostgres(url: string, migrationsFolder: string, log: Logger): Promise<Database> {
  const { pool, ...database } = openPool(url, log);
  try {
    await migrateAlone(await pool.connect(), migrationsFolder);
  } catch (error) {
    await database.close();
    const { message, code } = ((error as Error).cause ?? error) as NodeJS.ErrnoException;
    throw new Error(`PostgreSQL at DATABASE_URL: ${message || code}.`, { cause: error });
  }
  return database;
}
