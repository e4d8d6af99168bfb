// Each outage has a cluster of its own, and they all run side by side, since each takes over a minute.
import { setTimeout as pause } from "node:timers/promises";
import { Redis } from "ioredis";
import { expect, it, vi, type TestContext } from "vitest";
import { CONCEDE } from "@/lib/engine/core/contract";
import type { Destination } from "@/lib/protocol/online/routes";
import type { ServerProcess } from "@/scripts/lib/server-process";
import { startPostgres, startRedis, type Service } from "@/scripts/lib/services";
import { DUEL, inTurnOrder, Player } from "../server/player";
import { Relay } from "../server/relay";
import { Regular } from "./regular";
import { startMember } from "./services";

type Mend = () => unknown;
interface Dependency {
  service: Service;
  /** One for each process. */
  relays: Relay[];
}

const fail = (how: "cut" | "silence", relays: Relay[]): Mend => {
  for (const relay of relays) relay[how]();
  return () => relays.forEach((relay) => relay.mend());
};

function keepEmptying({ url }: Service): Mend {
  const redis = new Redis(url);
  const timer = setInterval(() => redis.flushall(), 200);
  return () => {
    clearInterval(timer);
    return redis.quit();
  };
}

/** `health` is what each process says meanwhile. The lobby starts in the first. */
const OUTAGES: [string, "redis" | "postgres", number[], (broken: Dependency) => Mend | Promise<Mend>][] = [
  ["Redis cut from one process", "redis", [503, 200], ({ relays }) => fail("cut", relays.slice(0, 1))],
  ["Redis silent to both", "redis", [503, 503], ({ relays }) => fail("silence", relays)],
  ["Redis restarted", "redis", [503, 503], ({ service }) => service.shutDown()],
  ["Redis emptied", "redis", [200, 200], ({ service }) => keepEmptying(service)],
  ["PostgreSQL cut from both", "postgres", [503, 503], ({ relays }) => fail("cut", relays)],
  [
    "PostgreSQL silent to one process",
    "postgres",
    [503, 200],
    ({ relays }) => fail("silence", relays.slice(0, 1)),
  ],
  ["PostgreSQL restarted", "postgres", [503, 503], ({ service }) => service.shutDown()],
];

function inTheEnd<T>(check: () => T | Promise<T>) {
  return vi.waitFor(check, { timeout: 120_000, interval: 500 });
}

function healthOf(processes: ServerProcess[]) {
  return Promise.all(processes.map(async ({ origin }) => (await fetch(`${origin}/rt/health`)).status));
}

async function startCluster({ onTestFinished }: TestContext) {
  const behindRelays = async (service: Service): Promise<Dependency> => {
    const relays = [await Relay.to(service.url), await Relay.to(service.url)];
    onTestFinished(() => service.stop().then(() => relays.forEach((relay) => relay.close())), 60_000);
    return { service, relays };
  };
  const postgres = await behindRelays(await startPostgres());
  const redis = await behindRelays(await startRedis());
  const processes: ServerProcess[] = [];
  for (const index of [0, 1]) {
    const started = await startMember(postgres.relays[index]!.url, redis.relays[index]!.url);
    onTestFinished(async () => void (await started.stop("SIGKILL")));
    processes.push(started);
  }
  return { postgres, redis, processes };
}

let starting: Promise<unknown> = Promise.resolve();

/** Starting is most of the work, and all at once it would starve the other test files. */
function startInTurn(context: TestContext) {
  const started = starting.then(() => startCluster(context));
  starting = started.catch(() => {});
  return started;
}

/** A duel between two regulars, and the moves that the server has acknowledged in it, by their place. */
class Duel {
  readonly acknowledged = [] as [number, unknown][];

  constructor(
    readonly id: string,
    readonly seats: Regular[],
  ) {}

  /** Throws unless both players are in, at one position, and the move is taken. */
  async move() {
    const tabs = this.seats.map(({ tab }) => tab!);
    const { seq } = tabs[0]!.last("update");
    expect(tabs[1]!.last("update").seq).toBe(seq);
    const [mover] = inTurnOrder(tabs);
    const turn = await mover.pass();
    expect(await mover.ask(turn)).toBeNull();
    this.acknowledged.push([seq, turn.action]);
  }
}

// Each server is stopped by a listener on this process's exit.
process.setMaxListeners(10 + 4 * OUTAGES.length);
vi.setConfig({ testTimeout: 900_000, maxConcurrency: OUTAGES.length });

it.concurrent.for(OUTAGES)(
  "heals by itself after 2 s, and a minute, of %s",
  async ([, name, health, begin], context) => {
    const cluster = await startInTurn(context);
    const { processes } = cluster;
    const origins = processes.map(({ origin }) => origin);
    const regulars = new Map<Regular, Destination>();
    const visit = (player: Player, destination: Destination, first: number) => {
      const regular = new Regular(player, destination, first === 0 ? origins : origins.toReversed());
      context.onTestFinished(() => regular.leave());
      regulars.set(regular, destination);
      return regular;
    };
    const arrive = (index: number) => Player.arrive(origins[index % 2]!);

    const players = [await arrive(0), await arrive(1)];
    await players[0]!.call("join", { room: "lobby" });
    for (const [index, player] of players.entries()) visit(player, { room: "lobby" }, index);
    const duels: Duel[] = [];
    for (const host of players) {
      const { id } = await host.call("host", DUEL);
      await host.call("join", { room: "game", id });
      const seats = players.map((player, index) => visit(player, { room: "game", id }, index));
      for (const seat of seats) {
        await inTheEnd(() => seat.tab!.last("table").table.stage !== "seating" || seat.tab!.sit());
      }
      duels.push(new Duel(id, seats));
    }

    for (const ms of [2000, 60_000]) {
      const newcomers = [await arrive(0), await arrive(1)];
      const mend = await begin(cluster[name]);
      // Asking each process for each room is what would open a second one.
      const queuers = newcomers.map((player, index) => {
        for (const { id } of duels) visit(player, { room: "game", id }, index);
        return visit(player, { room: "lobby" }, index);
      });
      const tries: Promise<unknown>[] = [];
      const told = inTheEnd(async () => expect(await healthOf(processes)).toEqual(health));
      for (let step = 0; step < 4; step++) {
        tries.push(Promise.allSettled(duels.map((duel) => duel.move())));
        await pause(ms / 4);
      }
      await told;
      await mend();
      await Promise.all(tries);

      await inTheEnd(async () => expect(await healthOf(processes)).toEqual([200, 200]));
      await inTheEnd(() => {
        const homes = new Map<string, string>();
        for (const [{ tab, processId }, destination] of regulars) {
          const room = JSON.stringify(destination);
          expect(tab && processId, `everyone is in the one ${room}`).toBe(homes.get(room) ?? processId);
          homes.set(room, processId);
        }
      });
      for (const duel of duels) await inTheEnd(() => duel.move());
      await inTheEnd(async () => {
        const tabs = queuers.map(({ tab }) => tab!);
        // Everyone is at a table too, and the lobby hears of those in either process.
        expect(tabs[0]!.last("lobby").lobby.pilots.map(({ doing }) => doing)).not.toContain("lobby");
        for (const tab of tabs) await tab.does({ type: "queue", mode: "combat" });
        await tabs[0]!.caughtUp();
        expect(tabs[0]!.last("matched").game).toBe(tabs[1]!.last("matched").game);
      });
    }

    for (const { id, seats, acknowledged } of duels) {
      await inTheEnd(async () =>
        expect([null, "game-over"]).toContain(await seats[0]!.tab!.ask({ type: "act", action: CONCEDE })),
      );
      const { actions } = (await players[1]!.call("replay", { id })).record;
      expect(new Set(acknowledged.map(([seq]) => seq)).size, "each place was given once").toBe(
        acknowledged.length,
      );
      for (const [seq, action] of acknowledged) expect(actions[seq]!.action).toEqual(action);
    }
    for (const regular of regulars.keys()) regular.leave();
    expect(await Promise.all(processes.map((started) => started.stop()))).toEqual([0, 0]);
  },
);
