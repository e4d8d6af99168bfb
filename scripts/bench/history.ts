// History and ladder requests on a full database. It makes its own databases, and never reads DATABASE_URL.
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { sql } from "drizzle-orm";
import { pino } from "pino";
import { at } from "@/lib/engine/core/list";
import { openDatabase, type DatabaseSettings } from "@/lib/server/db/open";
import { ROOT } from "../lib/project.mjs";
import { startOnlineServer, type ServerProcess } from "../lib/server-process";
import { findProgram, startPostgres } from "../lib/services";
import { Visitor } from "../lib/visitor";

const GAMES = 100_000;
const PILOTS = 10_000;
/** The pilots who ask, and how many of the games are theirs. They rank last, so their place takes the most counting. */
const ASKERS = [100, 2000];
/** A real one, with its tuned numbers, is about this long. */
const OPENING_BYTES = 5000;
/** Twice these two together stays within one account's requests a minute. */
const WARM_UPS = 50;
const SAMPLES = 60;
const GOAL_MS = 25;

async function fill(settings: DatabaseSettings, askerIds: string[]): Promise<void> {
  const { db, close } = await openDatabase(ROOT, settings, pino({ level: "silent" }));
  const run = (text: string): Promise<unknown> => db.execute(sql.raw(text));
  await run(`insert into pilots (id, name, name_key, name_skeletons, is_guest)
    select 'p' || n, 'p' || n, 'p' || n, '{}', false from generate_series(0, ${PILOTS - 1}) as n`);
  await run(`insert into standings select id, ladder, case when user_id is null then 1 + abs(hashtext(id)) % 1600 else 0 end, 5, 5, 0
    from pilots, unnest(array['combat', 'resonance']) as ladder`);
  await run(`insert into games (id, setup, ranked, stage, server_seed, opening, result, counted, created_at, ended_at)
    select md5(n::text), '{"mode":"combat","seats":2,"listed":true}', true, 'finished', md5(n::text),
      json_build_object('config', repeat(md5(n::text), ${Math.round(OPENING_BYTES / 32)})),
      '{"outcome":{"winner":0,"reason":"played","turns":12,"firstMover":0},"forfeit":false,"ranks":null}', true,
      now() - n * interval '5 minutes', now() - n * interval '5 minutes'
    from generate_series(1, ${GAMES}) as n`);
  const askers = ASKERS.map(
    (games, seat) => `when seat = ${seat} and n % ${GAMES / games} = 0 then '${askerIds[seat]}'`,
  );
  await run(`insert into seats (game_id, seat, pilot_id, pilot, held)
    select md5(n::text), seat, id,
      json_build_object('id', id, 'name', id, 'points', '{"combat":0,"resonance":0}'::json, 'foils', '[]'::json), true
    from generate_series(1, ${GAMES}) as n, generate_series(0, 1) as seat,
      lateral (select case ${askers.join(" ")} else 'p' || (n * 7 + seat) % ${PILOTS} end as id) as sitter`);
  // As autovacuum would within a minute. The embedded database is left to the server's own upkeep.
  if (settings.databaseUrl) await run("vacuum analyze");
  await close();
}

async function time(request: () => Promise<unknown>): Promise<Record<string, number>> {
  const times: number[] = [];
  for (let sample = -WARM_UPS; sample < SAMPLES; sample++) {
    const start = performance.now();
    await request();
    if (sample >= 0) times.push(performance.now() - start);
  }
  times.sort((a, b) => a - b);
  const ms = (share: number): number => Number(at(times, Math.ceil(share * SAMPLES) - 1).toFixed(1));
  return { "p50 ms": ms(0.5), "p95 ms": ms(0.95) };
}

async function measure(database: string, settings: DatabaseSettings): Promise<void> {
  const start = (): Promise<ServerProcess> =>
    startOnlineServer(["--data", settings.dataFolder], { DATABASE_URL: settings.databaseUrl ?? "" });
  let server = await start();
  try {
    const askers = ASKERS.map(() => new Visitor(server.origin));
    const guests = await Promise.all(askers.map((asker) => asker.call("guest", {})));
    await server.stop();
    await fill(
      settings,
      guests.map(({ account }) => account.id),
    );
    server = await start();
    const rows: Record<string, object> = {};
    for (const [index, asker] of askers.entries()) {
      asker.origin = server.origin;
      rows[`${database}: history of ${at(ASKERS, index)} games`] = await time(() =>
        asker.call("history", {}),
      );
    }
    rows[`${database}: ladder`] = await time(() => at(askers, 1).call("ladder", { ladder: "combat" }));
    console.table(rows);
  } finally {
    await server.stop();
  }
}

export async function run(): Promise<void> {
  console.log(
    `${GAMES} finished games among ${PILOTS} pilots; whole requests over loopback. The goal is ${GOAL_MS} ms.`,
  );
  const dataFolder = mkdtempSync(join(tmpdir(), "tesseract-arena-"));
  try {
    if (findProgram("initdb")) {
      const postgres = await startPostgres();
      await measure("PostgreSQL", { dataFolder, databaseUrl: postgres.url }).finally(postgres.stop);
    } else {
      console.log("PostgreSQL is not installed, so only the embedded database is measured.");
    }
    await measure("PGlite", { dataFolder });
  } finally {
    rmSync(dataFolder, { recursive: true });
  }
}
