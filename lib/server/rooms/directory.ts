import { setTimeout as pause } from "node:timers/promises";
import { matchMaker, requestFromIPC, subscribeIPC, type Presence, type Room } from "@colyseus/core";
import type { Logger } from "pino";
import type { AnswerOf, Destination } from "@/lib/protocol/online/routes";
import { Refused } from "../refused";
import type { Lease } from "./lease";

type Reservation = AnswerOf<"join">;
type RoomName = Destination["room"];
/** Null means retry: the room is closing or moving, or its process did not answer. */
type Attempt = Reservation | "full" | null;

/** What a seat is reserved with. */
export interface Ticket {
  pilotId: string;
}

/** What the directory needs of a room. */
export interface HostedRoom extends Room {
  /** Closes it, and tells everyone in it to join again. */
  evict(): void;
}

/** Long enough for a dead process's lease to expire. */
const JOIN_TIMEOUT_MS = 10_000;
const REPLY_TIMEOUT_MS = 2000;
const RETRY_MS = 100;
const EVICT_TOPIC = "evict";
const BUSY = new Refused("busy", "The server is busy. Try again in a moment.", 503);

function localRoom(id: string): HostedRoom | undefined {
  return matchMaker.getLocalRoomById(id) as HostedRoom | undefined;
}

/**
 * Finds or opens the one room of each id. That id is its game's, or else a fixed name, so a room can be opened
 * afresh after any restart. Colyseus knows only this process's rooms; with a lease, there are other processes too.
 */
export class Directory {
  private readonly queues = new Map<string, Promise<unknown>>();

  constructor(
    private readonly presence: Presence,
    private readonly lease: Lease | null,
    private readonly log: Logger,
  ) {}

  async open(): Promise<void> {
    const { presence, lease } = this;
    await presence.subscribe(EVICT_TOPIC, (id: string) => localRoom(id)?.evict());
    if (!lease) return;
    lease.onLost = async () => {
      for (const { roomId } of await matchMaker.query()) localRoom(roomId)?.evict();
    };
    await subscribeIPC(presence, `seats:${lease.processId}`, async (name, [id, ticket]) => {
      const room = await this.locate(name as RoomName, id);
      return typeof room === "object" ? reserveIn(room, ticket) : null;
    });
  }

  async reserveSeat(destination: Destination, ticket: Ticket): Promise<Reservation> {
    const deadline = Date.now() + JOIN_TIMEOUT_MS;
    for (const id of roomIdsFor(destination)) {
      let attempt: Attempt;
      while (!(attempt = await this.reserve(destination.room, id, ticket))) {
        if (Date.now() > deadline) throw BUSY;
        await pause(RETRY_MS);
      }
      if (attempt !== "full") return attempt;
    }
    throw BUSY;
  }

  /** Opens the rooms of those games that have none, one at a time, so that players are served meanwhile. */
  async openGames(ids: string[]): Promise<void> {
    const elsewhere = await this.lease?.roomsElsewhere();
    for (const id of ids.filter((id) => !elsewhere?.has(id))) {
      await this.locate("game", id).catch((err) => this.log.error({ err, game: id }, "room not opened"));
    }
  }

  /** Closes a room, in whichever process it is. Its clients rejoin a room that is rebuilt from the database. */
  evict(id: string): void {
    this.presence.publish(EVICT_TOPIC, id);
  }

  /** A claim that could not be released does no harm: this process opens the room again when it is next wanted. */
  closed(id: string): void {
    const { lease } = this;
    if (!lease || !this.mayHost()) return;
    // Colyseus lets go of a room only after saying so.
    const release = (): Promise<void> => pause(0).then(() => (localRoom(id) ? undefined : lease.release(id)));
    this.runExclusive(id, release).catch((err) => this.log.warn({ err, room: id }, "claim not released"));
  }

  private async reserve(name: RoomName, id: string, ticket: Ticket): Promise<Attempt> {
    const room = await this.locate(name, id);
    if (typeof room === "object") return reserveIn(room, ticket);
    if (!room) return null;
    const asked = requestFromIPC<Attempt>(
      this.presence,
      `seats:${room}`,
      name,
      [id, ticket],
      REPLY_TIMEOUT_MS,
    );
    return asked.catch(() => null);
  }

  /** The room if it belongs here, or else the id of its process. Undefined while this process may open none. */
  private locate(name: RoomName, id: string): Promise<HostedRoom | string | undefined> {
    const { lease } = this;
    return this.runExclusive(id, async () => {
      if (!this.mayHost()) return undefined;
      if (localRoom(id)) return localRoom(id);
      const owner = await lease?.claim(id);
      if (owner !== lease?.processId) return owner;
      await matchMaker.handleCreateRoom(name, { id });
      if (!this.mayHost()) localRoom(id)?.evict();
      return localRoom(id);
    });
  }

  private mayHost(): boolean {
    return !isStopping() && this.lease?.isHeld !== false;
  }

  /** A room is never opened twice at once, nor while its claim is being released. */
  private runExclusive<T>(id: string, task: () => Promise<T>): Promise<T> {
    const done = (this.queues.get(id) ?? Promise.resolve()).then(task);
    const tail: Promise<unknown> = done
      .catch(() => {})
      .then(() => this.queues.get(id) === tail && this.queues.delete(id));
    this.queues.set(id, tail);
    return done;
  }
}

function isStopping(): boolean {
  return matchMaker.state === matchMaker.MatchMakerState.SHUTTING_DOWN;
}

/** Sector instances are numbered, so that pilots who rejoin after a restart meet again. */
function* roomIdsFor(destination: Destination): Generator<string> {
  if (destination.room !== "sector") return yield destination.room === "game" ? destination.id : "lobby";
  if (destination.instance?.match(/^sector-[1-9]\d{0,3}$/)) yield destination.instance;
  for (let number = 1; ; number++) yield `sector-${number}`;
}

async function reserveIn({ listing, locked }: Room, ticket: Ticket): Promise<Attempt> {
  if (locked) return isStopping() ? null : "full";
  const reserved = await matchMaker.reserveSeatFor(listing, ticket).catch(() => null);
  // The listing also holds the room's metadata, which is not for clients.
  const { name, roomId, processId, publicAddress } = listing;
  return reserved && { sessionId: reserved.sessionId, room: { name, roomId, processId, publicAddress } };
}
