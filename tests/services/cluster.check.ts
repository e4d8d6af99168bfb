import pg from "pg";
import { expect, it, onTestFinished } from "vitest";
import { freePort } from "@/scripts/lib/services";
import { DUEL, friendlyGame, inTurnOrder, Player, playOn, sitDown } from "../server/player";
import { Relay } from "../server/relay";
import { servicesForFile, startMember } from "./services";

const services = servicesForFile();

async function startProcess({ DATABASE_URL = services.postgres.url, REDIS_URL = services.redis.url } = {}) {
  const started = await startMember(DATABASE_URL, REDIS_URL);
  onTestFinished(async () => void (await started.stop()));
  return started;
}

/** Started together, so that they race to migrate and to make the secret. */
async function twoProcesses() {
  const [one, two] = await Promise.all([startProcess(), startProcess()]);
  return { one, two, ada: await Player.arrive(one.origin), bo: await Player.arrive(two.origin) };
}

it("matches clients of two processes, who play a ranked game to its end", async () => {
  const { one, two, ada, bo } = await twoProcesses();
  const lobby = await Promise.all([ada, bo].map((player) => player.open({ room: "lobby" })));
  const sector = await bo.open({ room: "sector" });
  for (const tab of lobby) await tab.does({ type: "queue", mode: "combat" });
  const { game } = await lobby[0]!.sees("matched");
  const tabs = await sitDown(game, [ada, bo]);
  await lobby[1]!.sees("lobby", { lobby: { online: 2, games: [{ id: game }] } });
  await playOn(tabs, 4);
  await tabs[0].concede();

  // The game ran in the first process, and the sector runs in the second.
  await sector.sees("sector", { pilots: [{ id: bo.id, points: { combat: 25 } }] });
  ada.origin = two.origin;
  expect((await ada.call("history", {})).finished).toMatchObject([
    { id: game, result: { outcome: { winner: 1 } } },
  ]);

  ada.origin = one.origin;
  for (let round = 0; round < 10; round++) {
    const { id } = await ada.call("host", DUEL);
    const reservations = await Promise.all(
      [ada, bo].map((player) => player.call("join", { room: "game", id })),
    );
    expect(reservations[0]!.room, "both ask at once, and get the one room").toEqual(reservations[1]!.room);
  }
});

it("carries a game on in the other process when its own is killed", async () => {
  const { one, two, ada, bo } = await twoProcesses();
  const { id, tabs } = await friendlyGame([ada, bo]);
  await playOn(tabs, 3);
  await one.stop("SIGKILL");
  await tabs[1].link.closed;

  ada.origin = two.origin;
  const again = await Promise.all([ada.enter(id), bo.enter(id)]);
  expect(again[0].last("update")).toMatchObject({ seq: 3, view: tabs[0].last("update").view });
  await playOn(again);
  expect((await bo.call("replay", { id })).record.ending!.outcome).toEqual(again[1].last("update").outcome);
});

it("outlives the loss of its database connections", async () => {
  const { origin } = await startProcess();
  const players = [await Player.arrive(origin), await Player.arrive(origin)];
  const { tabs } = await friendlyGame(players);
  const admin = new pg.Client(services.postgres.url);
  await admin.connect();
  await admin.query(
    "select pg_terminate_backend(pid, 30000) from pg_stat_activity where usename = 'arena' and backend_type = 'client backend' and pid <> pg_backend_pid()",
  );
  await admin.end();
  await expect.poll(async () => (await fetch(`${origin}/rt/health`)).status, { timeout: 30_000 }).toBe(200);
  await playOn(tabs, 2);
});

async function relayTo({ url }: { url: string }) {
  const relay = await Relay.to(url);
  onTestFinished(() => relay.close());
  return relay;
}

it("gives back each connection that dies as a transaction begins", async () => {
  const relay = await relayTo(services.postgres);
  const started = await startProcess({ DATABASE_URL: relay.url });
  const ada = await Player.arrive(started.origin);
  relay.cutsAt = /begin/;
  // More than the pool has.
  for (let tries = 0; tries < 12; tries++)
    await expect(ada.call("host", DUEL)).rejects.toMatchObject({ status: 500 });
  relay.cutsAt = null;
  await playOn((await friendlyGame([ada, await Player.arrive(started.origin)])).tabs, 2);
  expect(await started.stop()).toBe(0);
});

it("stops with a move stuck on a database that has gone silent", async () => {
  const relay = await relayTo(services.postgres);
  const started = await startProcess({ DATABASE_URL: relay.url });
  const { tabs } = await friendlyGame([
    await Player.arrive(started.origin),
    await Player.arrive(started.origin),
  ]);
  const [mover] = inTurnOrder(tabs);
  relay.silence();
  const answer = mover.ask(await mover.pass());
  expect((await fetch(`${started.origin}/rt/health`)).status).toBe(503);
  // By itself or at its deadline, but with no help from a signal.
  expect([0, 1]).toContain(await started.stop());
  expect(await answer).toBe("closed");
});

it("passes on the news that a process missed while it was cut from Redis", async () => {
  const relay = await relayTo(services.redis);
  const [one, two] = [await startProcess(), await startProcess({ REDIS_URL: relay.url })];
  const ada = await Player.arrive(two.origin);
  const sector = await ada.open({ room: "sector" });
  relay.cut();
  ada.origin = one.origin;
  await ada.call("rename", { name: "Renamed" });
  relay.mend();
  await sector.sees("sector", { pilots: [{ name: "Renamed" }] });
});

it.each([
  ["DATABASE_URL", "postgres://arena:hush@127.0.0.1", "PostgreSQL at DATABASE_URL"],
  ["REDIS_URL", "redis://:hush@127.0.0.1", "Redis at REDIS_URL"],
])("stops with one line when nothing answers at %s", async (name, url, cause) => {
  const { message } = await startProcess({ [name]: `${url}:${await freePort()}` }).catch((error) => error);
  expect(message).toMatch(new RegExp(`^[^\\n]*${cause}: connect ECONNREFUSED [\\d.:]+\\n$`));
});

// Last, since it stops Redis.
it("plays on without Redis, and reports itself unhealthy", async () => {
  const started = await startProcess();
  const { tabs } = await friendlyGame([
    await Player.arrive(started.origin),
    await Player.arrive(started.origin),
  ]);
  await services.redis.stop();
  await playOn(tabs, 2);
  await inTurnOrder(tabs)[0].concede();
  expect((await fetch(`${started.origin}/rt/health`)).status).toBe(503);
  expect(await started.stop()).toBe(0);
});
