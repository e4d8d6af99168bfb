import { drizzle } from "drizzle-orm/node-postgres";
import { migrate } from "drizzle-orm/node-postgres/migrator";
import pg from "pg";
import type { Logger } from "pino";
import type { Database } from "./database";

/** Any number, as long as every process uses the same one. */
const MIGRATION_LOCK = 7355;

/** Processes that start together take turns. */
async function migrateAlone(client: pg.PoolClient, migrationsFolder: string): Promise<void> {
  try {
    await client.query("select pg_advisory_lock($1)", [MIGRATION_LOCK]);
    await migrate(drizzle({ client }), { migrationsFolder });
  } finally {
    // Closing the connection frees the lock.
    client.release(true);
  }
}

export async function openPostgres(url: string, migrationsFolder: string, log: Logger): Promise<Database> {
  const pool = new pg.Pool({ connectionString: url, connectionTimeoutMillis: 10_000, query_timeout: 30_000 });
  // Without these listeners, a dropped connection would end the process.
  pool.on("error", () => {});
  pool.on("connect", (client) =>
    client.on("error", (err) => log.error({ err }, "PostgreSQL connection lost")),
  );

  try {
    await migrateAlone(await pool.connect(), migrationsFolder);
  } catch (error) {
    await pool.end();
    const { message, code } = ((error as Error).cause ?? error) as NodeJS.ErrnoException;
    throw new Error(`PostgreSQL at DATABASE_URL: ${message || code}.`, { cause: error });
  }
  return { db: drizzle({ client: pool, casing: "snake_case" }), close: () => pool.end() };
}
