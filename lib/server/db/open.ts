import { join } from "node:path";
import type { Logger } from "pino";
import type { OnlineSettings } from "../settings";
import { ensureBlank } from "./blank";
import type { Database } from "./database";

export type DatabaseSettings = Pick<OnlineSettings, "databaseUrl" | "dataFolder">;

/** Does what can be done for the embedded database without making or opening one. */
export async function prepareEmbedded(root: string): Promise<void> {
  await Promise.all([ensureBlank(root), import("./embedded")]);
}

/** Opens the database and brings its tables up to date. `root` is the package's folder. */
export async function openDatabase(root: string, settings: DatabaseSettings, log: Logger): Promise<Database> {
  const migrations = join(root, "migrations");
  if (settings.databaseUrl) {
    const { openPostgres } = await import("./postgres");
    return openPostgres(settings.databaseUrl, migrations, log);
  }
  const { openEmbedded } = await import("./embedded");
  return openEmbedded(settings.dataFolder, migrations, log);
}
