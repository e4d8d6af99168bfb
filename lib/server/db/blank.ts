import { createHash } from "node:crypto";
import { once } from "node:events";
import { existsSync } from "node:fs";
import { mkdir, mkdtemp, readFile, rename, rm } from "node:fs/promises";
import { dirname, join } from "node:path";
import { Worker } from "node:worker_threads";
import { create, extract } from "tar";

const MAKE_SCRIPT = `
  const { from, folder, migrationsFolder } = require("node:worker_threads").workerData;
  const load = require("node:module").createRequire(from);
  load("@electric-sql/pglite").PGlite.create(folder).then(async (client) => {
    const db = load("drizzle-orm/pglite").drizzle({ client });
    await load("drizzle-orm/pglite/migrator").migrate(db, { migrationsFolder });
    await client.close();
  });`;

async function archiveIn(root: string): Promise<string> {
  const { dependencies } = JSON.parse(await readFile(join(root, "package.json"), "utf8"));
  const version = createHash("sha256")
    .update(dependencies["@electric-sql/pglite"])
    .update(await readFile(join(root, "migrations/meta/_journal.json")));
  return join(root, "dist", `blank-database-${version.digest("hex").slice(0, 12)}.tgz`);
}

/**
 * The archive of an embedded database with tables and no rows. Making one takes ten times as long as unpacking it,
 * so a checkout makes it once and the package ships it.
 */
export async function ensureBlank(root: string): Promise<string> {
  const archive = await archiveIn(root);
  if (existsSync(archive)) return archive;
  await mkdir(dirname(archive), { recursive: true });
  const draft = await mkdtemp(`${archive}.`);
  try {
    const [folder, file] = [join(draft, "database"), join(draft, "archive")];
    const workerData = { from: import.meta.url, folder, migrationsFolder: join(root, "migrations") };
    // In a thread, so that the memory it takes is given back.
    await once(new Worker(MAKE_SCRIPT, { eval: true, execArgv: [], workerData }), "exit");
    await create({ file, cwd: folder, gzip: true, portable: true }, ["."]);
    await rename(file, archive);
  } finally {
    await rm(draft, { recursive: true, force: true });
  }
  return archive;
}

/** Unpacks under another name first, so that a crash cannot leave half a database. */
export async function createDatabase(root: string, folder: string): Promise<void> {
  const draft = `${folder}.new`;
  await rm(draft, { recursive: true, force: true });
  await mkdir(draft);
  extract({ file: await ensureBlank(root), cwd: draft, sync: true, strict: true, preserveOwner: false });
  await rename(draft, folder);
}
