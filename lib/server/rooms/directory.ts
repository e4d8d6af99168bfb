import { setTimeout as pause } from "node:timers/promises";
import { matchMaker, type IRoomCache } from "@colyseus/core";
import type { AnswerOf, Destination } from "@/lib/protocol/online/routes";
import { Refused } from "../refused";
import type { Ticket } from "./arena-room";
import { isAlive } from "./census";

type Reservation = AnswerOf<"join">;
type RoomName = Destination["room"];

const PATIENCE_MS = 8000;
const RETRY_MS = 25;
const OPENING_LOCK_SECONDS = 5;
const BUSY = new Refused("busy", "The server is busy. Try again in a moment.", 503);

async function findRoom(id: string): Promise<IRoomCache | undefined> {
  const room = matchMaker.getLocalRoomById(id)?.listing ?? (await matchMaker.getRoomById(id));
  if (!room || (await isAlive(room.processId))) return room;
  await matchMaker.driver.cleanup?.(room.processId);
  return undefined;
}

/** Undefined while someone else, in any process, is opening it. */
async function findOrOpen(name: RoomName, id: string): Promise<IRoomCache | undefined> {
  const room = await findRoom(id);
  if (room) return room;
  const { presence } = matchMaker;
  const lock = `opening:${id}`;
  // Looked at first, since counting would renew a lock that a crash left behind.
  if (await presence.exists(lock)) return undefined;
  if ((await presence.hincrbyex(lock, "claims", 1, OPENING_LOCK_SECONDS)) > 1) return undefined;
  try {
    return (await findRoom(id)) ?? (await matchMaker.createRoom(name, { id }));
  } finally {
    await presence.del(lock);
  }
}

/** Null if the room is full or closing. */
async function reserveIn(room: IRoomCache, ticket: Ticket): Promise<Reservation | null> {
  const reserved = await matchMaker.reserveSeatFor(room, ticket).catch(() => null);
  // The listing also holds the room's metadata, which is not for clients.
  const { name, roomId, processId, publicAddress } = room;
  return reserved && { sessionId: reserved.sessionId, room: { name, roomId, processId, publicAddress } };
}

async function persist<T>(attempt: () => Promise<T | null | undefined>): Promise<T> {
  for (const giveUp = Date.now() + PATIENCE_MS; Date.now() < giveUp; await pause(RETRY_MS)) {
    const result = await attempt();
    if (result) return result;
  }
  throw BUSY;
}

/** Instances are numbered, so that pilots who rejoin after a restart meet again. */
async function reserveInSector(instance: string | undefined, ticket: Ticket): Promise<Reservation> {
  const wanted = instance && /^sector-[1-9]\d{0,3}$/.test(instance) ? instance : null;
  for (let number = wanted ? 0 : 1; ; number++) {
    const id = wanted && number === 0 ? wanted : `sector-${number}`;
    const reservation = await persist(async () => {
      const room = await findOrOpen("sector", id);
      return room?.locked ? "full" : room && reserveIn(room, ticket);
    });
    if (reservation !== "full") return reservation;
  }
}

/** A room's id is its game's, or else a fixed name, so it can be found, or opened afresh, after any restart. */
export function reserveSeat(destination: Destination, ticket: Ticket): Promise<Reservation> {
  if (destination.room === "sector") return reserveInSector(destination.instance, ticket);
  return persist(async () => {
    const room = await findOrOpen(destination.room, destination.room === "game" ? destination.id : "lobby");
    return room && reserveIn(room, ticket);
  });
}
