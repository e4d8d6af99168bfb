import {
  ClientState,
  getMessageBytes,
  Protocol,
  Room,
  ServerError,
  type AuthContext,
  type Client,
  type ClientPrivate,
} from "@colyseus/core";
import type { WebSocket } from "ws";
import type * as z from "zod/mini";
import { parseJson } from "@/lib/engine/core/parse";
import type { Refusal } from "@/lib/engine/core/result";
import { createTaskQueue } from "@/lib/engine/core/task-queue";
import type { Pilot } from "@/lib/protocol/online/pilot";
import {
  CHANNEL,
  CLOSE,
  envelopeSchema,
  SESSION_ENDINGS,
  type CommonNotice,
  type CommonRequest,
} from "@/lib/protocol/online/socket";
import type { Identity } from "../accounts/accounts";
import { publicPart } from "../accounts/pilots";
import { BANNED, parseOrRefuse, FAULT, valueOrRefuse, Refused, SIGNED_OUT, TOO_FAST } from "../refused";
import type { Services } from "../services";
import type { Attendance } from "./census";
import { Chat } from "./chat";
import type { Ticket } from "./directory";
import { Heartbeat } from "./heartbeat";

/** The WebSocket code that asks a client to come back. */
export const RESTARTING = 1012;
/** How the Colyseus client frames `sendBytes(CHANNEL, …)`. */
const FRAME_START = Buffer.from([Protocol.ROOM_DATA_BYTES, 0xa0 + CHANNEL.length, ...Buffer.from(CHANNEL)]);
/** A socket that sends this many times its rate is closed rather than answered. */
const FLOOD = 10;
const MAX_UNREAD_BYTES = 4 * 1024 * 1024;
const SOCKET_OPEN = 1;
const HANDSHAKE_MS = 30_000;

/** A pilot on one socket. */
export interface Member {
  client: Client;
  pilot: Pilot;
  heartbeat: Heartbeat;
}

type Own<Request> = Exclude<Request, CommonRequest>;

/** What every room does: checks who joins and what they send, answers them, and carries chat. */
export abstract class ArenaRoom<Request extends { type: string }, Notice> extends Room<object, Attendance> {
  /** No room has Colyseus state to patch: each viewer is sent its own messages. */
  override patchRate = 0;
  protected services!: Services;
  protected chat!: Chat;
  private readonly bySession = new Map<string, Member>();
  /** A room does one thing at a time, so that nothing changes while it waits for the database. */
  private readonly runExclusive = createTaskQueue();
  private isClosing = false;

  protected abstract readonly requestSchema: z.ZodMiniType<Request | CommonRequest>;
  protected abstract open(): Promise<void>;
  /** May throw a `Refused`, to turn the pilot away. */
  protected abstract admit(pilot: Pilot): void | Promise<void>;
  protected abstract joined(member: Member): void;
  protected abstract left(member: Member): void;
  /** A member has fallen silent, or is heard again. */
  protected silenceChanged?(member: Member): void | Promise<void>;
  protected abstract handle(member: Member, request: Own<Request>): void | Promise<void>;
  protected abstract close(): void;
  /** A member has a new name. */
  protected pilotsChanged?(): void;

  override async onCreate({ id, services }: { id: string; services: Services }): Promise<void> {
    this.roomId = id;
    this.services = services;
    this.chat = new Chat(services);
    await this.open();
  }

  /** A reservation alone is not enough: the socket must carry the session of the pilot who made it. */
  override async onAuth(_client: Client, ticket: Ticket, { headers }: AuthContext): Promise<Identity> {
    const identity = await this.services.accounts
      .identify({ header: headers.cookie })
      .catch((error: unknown) => {
        throw this.joinError(error);
      });
    if (identity?.account.id !== ticket.pilotId) throw this.joinError(SIGNED_OUT);
    if (identity.isBanned) throw this.joinError(BANNED);
    return identity;
  }

  override onJoin(client: Client, _ticket: Ticket, { account, sessionId }: Identity): Promise<void> {
    const pilot = publicPart(account);
    return this.runExclusive(async () => {
      if (this.isClosing) throw new ServerError(RESTARTING, "The server is restarting.");
      try {
        await this.admit(pilot);
        this.services.sockets.check(pilot.id);
      } catch (error) {
        throw this.joinError(error);
      }
      const heartbeat = new Heartbeat(client.ref as WebSocket, () =>
        this.later(() => this.silenceChanged?.(member)),
      );
      const member: Member = { client, pilot, heartbeat };
      this.services.sockets.add(pilot.id, 1);
      this.bySession.set(client.sessionId, member);
      this.watchSession(member, sessionId);
      // Colyseus holds messages for a client until it completes the handshake, however long that takes.
      setTimeout(() => client.state === ClientState.JOINING && client.leave(), HANDSHAKE_MS).unref();
      this.joined(member);
    });
  }

  /** Colyseus keeps the room until this resolves, so it is never disposed of with a write under way. */
  override onLeave(client: Client): Promise<void> {
    return this.runExclusive(() => {
      const member = this.bySession.get(client.sessionId);
      if (!member) return;
      this.bySession.delete(client.sessionId);
      this.services.sessionWatch.remove(member);
      this.services.sockets.add(member.pilot.id, -1);
      if (!this.isClosing) this.left(member);
    });
  }

  override onBeforeShutdown(): void {
    this.isClosing = true;
    void this.disconnect(RESTARTING);
  }

  /** Unlike a shutdown, this does not keep the sockets for work under way, which may be stuck on the database. */
  evict(): void {
    const { members } = this;
    this.onBeforeShutdown();
    for (const { client } of members) client.leave(RESTARTING);
  }

  override onDispose(): Promise<void> {
    this.isClosing = true;
    return this.runExclusive(() => this.close());
  }

  /** Colyseus trusts the lengths that a frame claims, so it is given only its own one-byte signals. */
  protected override _onMessage(client: Client & ClientPrivate, frame: Buffer): void {
    const member = this.bySession.get(client.sessionId);
    const isSignal =
      frame.length === 1 && [Protocol.JOIN_ROOM, Protocol.LEAVE_ROOM].includes(frame.readUInt8());
    if (isSignal) super._onMessage(client, frame);
    else if (member && client.readyState === SOCKET_OPEN) void this.receive(member, frame);
  }

  protected get members(): Member[] {
    return [...this.bySession.values()];
  }

  protected tell(member: Member, notice: Notice | CommonNotice): void {
    this.tellAll(notice, [member]);
  }

  protected tellAll(
    notice: Notice | CommonNotice,
    members: Iterable<Member> = this.bySession.values(),
  ): void {
    const frame = getMessageBytes.raw(Protocol.ROOM_DATA, CHANNEL, notice);
    for (const { client } of members) {
      const socket = client.ref as WebSocket;
      if (socket.bufferedAmount > MAX_UNREAD_BYTES) socket.terminate();
      else client.enqueueRaw(frame);
    }
  }

  /** Tells the lobby, in whichever process it is, who is here. */
  protected report(attendance: Attendance): void {
    this.setMetadata(attendance).catch((error: unknown) => this.logFault(error));
  }

  /** Queues work that no request is waiting for. */
  protected later(task: () => void | Promise<void>): void {
    this.runExclusive(() => (this.isClosing ? undefined : task())).catch((error: unknown) =>
      this.logFault(error),
    );
  }

  protected logFault(err: unknown): void {
    this.services.log.error({ err, room: this.roomId }, "fault in a room");
  }

  private async receive(member: Member, frame: Buffer): Promise<void> {
    const used = await this.services.messageRate.count(member.client.sessionId);
    if (used > FLOOD) return member.client.leave(CLOSE.flooding, "Too many messages.");

    let ref: number | null = null;
    let refusal: Refusal | null = null;
    try {
      if (!frame.subarray(0, FRAME_START.length).equals(FRAME_START)) {
        throw new Refused("malformed", "That is not a message of this protocol.");
      }
      const envelope = parseOrRefuse(
        envelopeSchema,
        valueOrRefuse(parseJson(frame.toString("utf8", FRAME_START.length))),
      );
      ref = envelope.ref ?? null;
      if (used > 1) throw TOO_FAST;
      const request = parseOrRefuse(this.requestSchema, envelope.message);
      await this.runExclusive(() => this.dispatch(member, request));
    } catch (error) {
      if (!(error instanceof Refused)) this.logFault(error);
      refusal = (error instanceof Refused ? error : FAULT).refusal;
    }
    if (ref !== null || refusal) this.tell(member, { type: "reply", ref, refusal });
  }

  private async dispatch(member: Member, request: Request | CommonRequest): Promise<void> {
    if (!this.bySession.has(member.client.sessionId)) return;
    if (!isCommon(request)) return this.handle(member, request as Own<Request>);
    if (request.type === "ping") return;
    if (request.type === "report") return this.chat.report(member.pilot, request);
    const { line, hiddenFrom } = await this.chat.say(member.pilot, request.text);
    this.tellAll(
      line,
      this.members.filter(({ pilot }) => !hiddenFrom.has(pilot.id)),
    );
  }

  private watchSession(member: Member, sessionId: string): void {
    this.services.sessionWatch.add(member, {
      sessionId,
      close: (ending) => {
        member.client.leave(ending ? SESSION_ENDINGS[ending].code : RESTARTING);
        // Colyseus would wait for the client to answer, and it need not.
        this.onLeave(member.client).catch((error: unknown) => this.logFault(error));
      },
      rename: (name) =>
        this.later(() => {
          member.pilot = { ...member.pilot, name };
          this.pilotsChanged?.();
        }),
    });
  }

  private joinError(error: unknown): ServerError {
    if (error instanceof Refused) return new ServerError(CLOSE.refused, error.message);
    this.logFault(error);
    return new ServerError(RESTARTING, FAULT.message);
  }
}

function isCommon(request: { type: string }): request is CommonRequest {
  return ["say", "report", "ping"].includes(request.type);
}
