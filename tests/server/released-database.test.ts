import { existsSync } from "node:fs";
import { join } from "node:path";
import { PGlite } from "@electric-sql/pglite";
import { sql } from "drizzle-orm";
import { expect, it } from "vitest";
import { vacuumAndCheckpoint } from "@/lib/server/db/embedded";
import { admin, tempFolder } from "../cli/run";
import { RELEASED_DATABASE, testReleasedDatabase } from "./released-database";
import { server, serverForFile } from "./server";

let silenced: Awaited<ReturnType<typeof admin>>;

// The tests below share this database, since creating one is slow.
serverForFile(async (dataFolder) => {
  const database = await PGlite.create(join(dataFolder, "database"));
  await database.exec(RELEASED_DATABASE);
  await database.close();
  silenced = await admin({ dataFolder }, "silence", "Atlas");
  return {};
});

it("takes an admin command while no server runs", async () => {
  expect(silenced).toMatchObject({ code: 0, out: expect.stringContaining("is silenced") });
  expect((await admin(server.services.settings, "sanctions")).out).toMatch(
    /^Atlas \(id \S+\) is silenced\.\n$/,
  );
  await admin(server.services.settings, "unsilence", "Atlas");
});

it("makes no database for an admin command", async () => {
  const dataFolder = join(tempFolder(), "mistyped");
  expect(await admin({ dataFolder }, "reports")).toMatchObject({
    code: 1,
    err: expect.stringContaining("There is no online database"),
  });
  expect(existsSync(dataFolder)).toBe(false);
});

testReleasedDatabase();

it("analyses a table that has grown, even unseen, and checkpoints the log", async () => {
  const { db } = server.services;
  const state = async () => {
    const rows = sql<number>`(select reltuples::integer from pg_class where relname = 'secrets')`;
    const logBytes = sql<number>`(pg_current_wal_insert_lsn() - redo_lsn)::integer`;
    return (await db.select({ rows, logBytes }).from(sql`pg_control_checkpoint()`))[0]!;
  };
  await db.execute(sql`insert into secrets select 'filler ' || n, 'x' from generate_series(1, 2000) as n`);
  // As closing the database does.
  await db.execute(sql`select pg_stat_force_next_flush()`);
  await db.execute(sql`select pg_stat_reset()`);
  await vacuumAndCheckpoint(db);
  expect(await state()).toMatchObject({ rows: 2001, logBytes: expect.toSatisfy((bytes) => bytes < 50_000) });
});
