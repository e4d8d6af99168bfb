import type { PgDatabase, PgQueryResultHKT } from "drizzle-orm/pg-core";
import { randomBytes } from "node:crypto";

/** Either database, or a transaction on it. */
export type Db = PgDatabase<PgQueryResultHKT>;

export interface Database {
  db: Db;
  close(): Promise<void>;
}

/** Long enough that a game's id can be its invite. */
export function createId(): string {
  return randomBytes(12).toString("base64url");
}
