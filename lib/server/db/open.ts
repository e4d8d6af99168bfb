import { join } from "node:path";
import type { PgDatabase, PgQueryResultHKT } from "drizzle-orm/pg-core";
import type { Logger } from "pino";
import type { OnlineSettings } from "../settings";

/** Either database, or a transaction on it. */
export type Db = PgDatabase<PgQueryResultHKT>;

export interface Database {
  db: Db;
  close(): Promise<void>;
}

/** Opens the database and brings its tables up to date. `root` is the package's folder. */
export async function openDatabase(root: string, settings: OnlineSettings, log: Logger): Promise<Database> {
  const migrations = join(root, "migrations");
  if (settings.databaseUrl) {
    const { openPostgres } = await import("./postgres");
    return openPostgres(settings.databaseUrl, migrations, log);
  }
  const { openEmbedded } = await import("./embedded");
  return openEmbedded(settings.dataFolder, migrations, log);
}

export function isUniqueViolation(error: unknown): boolean {
  return error instanceof Error && (error.cause as { code?: string } | undefined)?.code === "23505";
}
