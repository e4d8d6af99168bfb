import { createServer, type Server } from "node:http";
import { setTimeout as pause } from "node:timers/promises";
import { format } from "node:util";
import { LocalPresence, matchMaker, Server as Colyseus, type Presence } from "@colyseus/core";
import { WebSocketTransport } from "@colyseus/ws-transport";
import type { Logger } from "pino";
import { LIMITS } from "@/lib/protocol/online/limits";
import type { Services } from "../services";
import type { OnlineSettings } from "../settings";
import { Census } from "./census";
import { Directory, type HostedRoom } from "./directory";
import { GameRoom } from "./game-room";
import type { Lease } from "./lease";
import { LobbyRoom } from "./lobby-room";
import type { RedisPresence } from "./redis";
import { SectorRoom } from "./sector-room";

const ROOMS: Record<string, new () => HostedRoom> = { game: GameRoom, lobby: LobbyRoom, sector: SectorRoom };
const SHUTDOWN_MS = 3000;

/** The services shared with other server processes, or their local stand-ins. */
interface Backplane {
  presence: Presence;
  directory: Directory;
  census: Census;
  cluster: { redis: RedisPresence; lease: Lease } | null;
}

export interface Rooms {
  /** Never listens: the front server hands it the upgrades that it has checked, and no requests. */
  server: Server;
  /** Rejects, or never settles, unless this process can reach the others and may open rooms. */
  checkHealth(): Promise<void>;
  close(): Promise<void>;
}

export async function connectBackplane(settings: OnlineSettings, log: Logger): Promise<Backplane> {
  const cluster = await joinCluster(settings, log);
  const presence = cluster?.redis ?? new LocalPresence();
  const directory = new Directory(presence, cluster?.lease ?? null, log);
  return { presence, directory, census: new Census(), cluster };
}

async function joinCluster(settings: OnlineSettings, log: Logger): Promise<Backplane["cluster"]> {
  const { redisUrl, databaseUrl } = settings;
  if (!redisUrl || !databaseUrl) return null;
  const [{ RedisPresence }, { Lease }] = await Promise.all([import("./redis"), import("./lease")]);
  const redis = await RedisPresence.connect(redisUrl, log);
  const lease = await Lease.take(databaseUrl, log).catch((error: unknown) => {
    redis.shutdown();
    throw error;
  });
  return { redis, lease };
}

/** Colyseus calls a client's bad frame an error, so none of its lines ranks above a warning. */
function colyseusLogger(log: Logger): object {
  const at =
    (level: "debug" | "warn") =>
    (...parts: unknown[]) =>
      log[level]({ from: "colyseus" }, format(...parts));
  return { trace: at("debug"), debug: at("debug"), info: at("debug"), warn: at("warn"), error: at("warn") };
}

export async function openRooms(services: Services, backplane: Backplane): Promise<Rooms> {
  const { presence, directory, census, cluster } = backplane;
  const server = createServer();
  const colyseus = new Colyseus({
    presence,
    // Each room keeps its own heartbeats.
    transport: new WebSocketTransport({ server, maxPayload: LIMITS.messageBytes, pingInterval: 0 }),
    publicAddress: services.settings.socketAddress,
    logger: colyseusLogger(services.log),
    gracefullyShutdown: false,
  });
  for (const [name, room] of Object.entries(ROOMS)) {
    matchMaker
      .defineRoomType(name, room, { services })
      .on("dispose", ({ roomId }) => directory.closed(roomId));
  }
  await matchMaker.accept();
  await directory.open();
  if (cluster) await census.share(presence);
  return {
    server,
    async checkHealth() {
      if (cluster?.lease.isHeld === false) throw new Error("The lease has run out.");
      await cluster?.redis.check();
    },
    async close() {
      census.close();
      // Colyseus would wait for every reserved seat to lapse.
      await Promise.race([colyseus.gracefullyShutdown(false), pause(SHUTDOWN_MS, undefined, { ref: false })]);
      presence.shutdown();
      await Promise.race([cluster?.lease.end(), pause(SHUTDOWN_MS, undefined, { ref: false })]);
    },
  };
}
