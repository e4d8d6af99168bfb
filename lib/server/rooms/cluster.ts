import { createServer, type Server } from "node:http";
import { setTimeout as pause } from "node:timers/promises";
import { format } from "node:util";
import {
  LocalDriver,
  LocalPresence,
  matchMaker,
  Server as Colyseus,
  type MatchMakerDriver,
  type Presence,
  type Room,
} from "@colyseus/core";
import { WebSocketTransport } from "@colyseus/ws-transport";
import type { Logger } from "pino";
import { LIMITS } from "@/lib/protocol/online/limits";
import type { Services } from "../services";
import type { OnlineSettings } from "../settings";
import { GameRoom } from "./game-room";
import { LobbyRoom } from "./lobby-room";
import { SectorRoom } from "./sector-room";

const ROOMS: Record<string, new () => Room> = { game: GameRoom, lobby: LobbyRoom, sector: SectorRoom };
const SHUTDOWN_MS = 3000;

/** Where processes find each other's rooms: in Redis, or in memory when there is only one. */
interface Backplane {
  presence: Presence;
  driver: MatchMakerDriver;
}

export interface Rooms {
  /** Never listens: the front server hands it the upgrades that it has checked, and no requests. */
  server: Server;
  close(): Promise<void>;
}

export async function connectBackplane({ redisUrl }: OnlineSettings, log: Logger): Promise<Backplane> {
  if (!redisUrl) return { presence: new LocalPresence(), driver: new LocalDriver() };
  const { connectRedis } = await import("./redis");
  return connectRedis(redisUrl, log);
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
  const server = createServer();
  const colyseus = new Colyseus({
    ...backplane,
    transport: new WebSocketTransport({ server, maxPayload: LIMITS.messageBytes, pingInterval: 10_000 }),
    publicAddress: services.settings.socketAddress,
    // The proxy already spreads requests, so a room opens where it was asked for.
    selectProcessIdToCreateRoom: async () => matchMaker.processId,
    logger: colyseusLogger(services.log),
    gracefullyShutdown: false,
  });
  for (const [name, room] of Object.entries(ROOMS)) matchMaker.defineRoomType(name, room, { services });
  await matchMaker.accept();
  // Starts the heartbeats.
  server.emit("listening");
  return {
    server,
    // Colyseus would wait for every reserved seat to lapse.
    close: () =>
      Promise.race([colyseus.gracefullyShutdown(false), pause(SHUTDOWN_MS, undefined, { ref: false })]),
  };
}
