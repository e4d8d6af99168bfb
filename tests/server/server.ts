import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { Writable } from "node:stream";
import { eq, sql } from "drizzle-orm";
import { afterAll, beforeAll, beforeEach, expect, onTestFinished } from "vitest";
import { TIMES } from "@/lib/protocol/online/limits";
import type { Ladder } from "@/lib/protocol/online/pilot";
import { games, standings } from "@/lib/server/db/schema";
import { createLog } from "@/lib/server/log";
import { serve, type Running, type ServeSettings } from "@/lib/server/serve";
import type { Services } from "@/lib/server/services";
import { ROOT } from "@/scripts/lib/project.mjs";
import { Player } from "./player";

/** The server of this test file. It runs in this process, so tests can set its clocks and read its tables. */
export const server = {} as { origin: string; services: Services; errors: string[] };

export function serverForFile(
  chosen: (dataFolder: string) => Partial<ServeSettings> | Promise<Partial<ServeSettings>> = () => ({}),
) {
  const dataFolder = mkdtempSync(join(tmpdir(), "tesseract-arena-"));
  let running: Running;

  beforeAll(async () => {
    const errors = new Writable({
      write(line, _encoding, done) {
        server.errors.push(String(line));
        done();
      },
    });
    const settings = {
      host: "127.0.0.1",
      port: 0,
      pages: "none",
      dataFolder,
      proxies: 1,
      times: TIMES,
    } as const;
    server.errors = [];
    const app = { folder: ROOT, prepare: async () => {} };
    running = await serve(app, { ...settings, ...(await chosen(dataFolder)) }, createLog("error", errors));
    server.origin = running.addresses[0]!;
    server.services = (await running.gateway.open()).services;
  }, 300_000);

  beforeEach(() => {
    server.services.settings.times = { ...TIMES };
    return () => expect(server.errors.splice(0)).toEqual([]);
  });

  afterAll(async () => {
    await running.close();
    rmSync(dataFolder, { recursive: true });
  }, 60_000);
}

export function guests(count: number) {
  const arrivals = Array.from({ length: count }, () => Player.arrive(server.origin));
  return Promise.all(arrivals) as Promise<[Player, Player, Player, Player, ...Player[]]>;
}

export async function setPoints({ id }: Player, points: number, ladder: Ladder = "combat") {
  await server.services.db
    .insert(standings)
    .values({ pilotId: id, ladder, points, wins: 0, losses: 0, draws: 0 });
}

export async function storedGame(id: string) {
  return (await server.services.db.select().from(games).where(eq(games.id, id)))[0]!;
}

export async function changeGame(id: string, change: Partial<typeof games.$inferSelect>) {
  await server.services.db.update(games).set(change).where(eq(games.id, id));
}

/** Makes the database refuse every new row of a table, until the function returned is called. */
export async function breakTable(table: string) {
  const { db } = server.services;
  await db.execute(sql.raw(`alter table ${table} add constraint broken check (false) not valid`));
  const mend = async () =>
    void (await db.execute(sql.raw(`alter table ${table} drop constraint if exists broken`)));
  onTestFinished(mend);
  return mend;
}

export const PASSWORD = "correct horse";

/** A pilot with a password, under their guest name. */
export async function registered() {
  const [player] = await guests(1);
  const { recoveryCode } = await player.call("register", { name: player.name, password: PASSWORD });
  return Object.assign(player, { recoveryCode });
}

/** The same pilot, signed in from another browser. */
export async function otherBrowser({ id, name }: Player, password = PASSWORD, userAgent = "") {
  const player = Object.assign(new Player(server.origin), { id, name, userAgent });
  await player.call("sign-in", { name, password });
  return player;
}
