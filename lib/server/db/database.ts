import type { PgDatabase, PgQueryResultHKT } from "drizzle-orm/pg-core";

/** Either database, or a transaction on it. */
export type Db = PgDatabase<PgQueryResultHKT>;

export interface Database {
  db: Db;
  close(): Promise<void>;
}
