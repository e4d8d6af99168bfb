// Load on one server process over loopback. It starts its own databases, and never reads DATABASE_URL.
import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as pause } from "node:timers/promises";
import { at, range, sumBy } from "@/lib/engine/core/list";
import { startOnlineServer, type ServerProcess } from "../lib/server-process";
import { findProgram, startPostgres } from "../lib/services";
import { Table, THINKING_MS, type Tally } from "./online-duel";

const STEPS = [
  { duels: 100, seconds: 20 },
  { duels: 1000, seconds: 60 },
];
const SETTLING_MS = 5000;
const AT_ONCE = 8;
const MOST_MINUTES = 10;

async function inBatches<T, R>(items: T[], task: (item: T) => Promise<R>): Promise<R[]> {
  const giveUp = Date.now() + MOST_MINUTES * 60_000;
  const results: R[] = [];
  for (let start = 0; start < items.length; start += AT_ONCE) {
    if (Date.now() > giveUp) throw new Error(`Gave up after ${MOST_MINUTES} minutes, at table ${start}.`);
    results.push(...(await Promise.all(items.slice(start, start + AT_ONCE).map(task))));
  }
  return results;
}

function residentMb({ pid }: ServerProcess): number | string {
  if (process.platform === "win32") return "not measured";
  return Math.round(Number(execFileSync("ps", ["-o", "rss=", "-p", String(pid)])) / 1024);
}

async function measure(server: ServerProcess, tally: Tally, seconds: number): Promise<object> {
  await pause(SETTLING_MS);
  Object.assign(tally, { latencies: [], finished: 0 });
  await pause(seconds * 1000);
  const sorted = tally.latencies.toSorted((a, b) => a - b);
  const ms = (share: number): number => Number(at(sorted, Math.ceil(share * sorted.length) - 1).toFixed(1));
  return {
    "actions/s": Math.round(sorted.length / seconds),
    "duels ended": tally.finished,
    "p50 ms": ms(0.5),
    "p99 ms": ms(0.99),
    "max ms": ms(1),
    "server MB": residentMb(server),
  };
}

async function load(database: string, start: () => Promise<ServerProcess>): Promise<void> {
  const tally: Tally = { isRunning: true, latencies: [], faults: [], finished: 0 };
  const tables: Table[] = [];
  const rows: Record<string, object> = {};
  let server = await start();
  try {
    for (const { duels, seconds } of STEPS) {
      const added = range(duels - tables.length).map(() => new Table(server.origin, tally));
      await inBatches(added, (table) =>
        table.start().catch((error: Error) => void tally.faults.push(error.message)),
      );
      tables.push(...added);
      rows[`${database}, ${duels} duels`] = await measure(server, tally, seconds);
    }
    console.table(rows);
    tally.isRunning = false;
    // The client library would warn of each of the sockets that this cuts.
    console.warn = () => {};
    await server.stop("SIGKILL");
    server = await start();
    const lost = sumBy(await inBatches(tables, (table) => table.countLost(server.origin)), Number);
    console.log(`Requests that failed: ${tally.faults.length}`, ...new Set(tally.faults));
    console.log(`Acknowledged actions lost after kill -9: ${lost}`);
    if (lost > 0 || tally.faults.length > 0) process.exitCode = 1;
  } finally {
    tally.isRunning = false;
    await server.stop();
  }
}

export async function run(): Promise<void> {
  const { least, most } = THINKING_MS;
  console.log(
    `Ranked duels, a turn every ${least / 1000} to ${most / 1000} s; time from action to acknowledgement.`,
  );
  const quiet = ["--log-level", "warn"];
  if (findProgram("initdb")) {
    const postgres = await startPostgres();
    await load("PostgreSQL", () => startOnlineServer(quiet, { DATABASE_URL: postgres.url })).finally(
      postgres.stop,
    );
  } else {
    console.log("PostgreSQL is not installed, so only the embedded database is measured.");
  }
  const data = mkdtempSync(join(tmpdir(), "tesseract-arena-"));
  await load("PGlite", () => startOnlineServer([...quiet, "--data", data])).finally(() =>
    rmSync(data, { recursive: true }),
  );
}
