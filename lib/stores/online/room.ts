import { createStore } from "zustand";
import type { Refusal } from "@/lib/engine/core/result";
import type { NamedPilot } from "@/lib/protocol/online/pilot";
import type { CommonNotice, CommonRequest } from "@/lib/protocol/online/socket";
import { Link, type Connection, type LinkOptions } from "@/lib/session/online/link";
import { notify } from "../notices";
import { endsSession, loseSession, refreshAccount } from "./account";
import { syncBlocks } from "./blocks";

export { isLive } from "@/lib/session/online/link";

type ChatNotice = Extract<CommonNotice, { type: "chat" }>;
export type RoomOptions<Notice> = Pick<LinkOptions<Notice>, "destination" | "schema">;

export interface ChatLine {
  key: number;
  /** Null for a line that only this player sees. */
  from: ChatNotice["from"] | null;
  text: string;
  saidAt?: number;
}

const MAX_LINES = 100;

/** What the lobby, a sector and a table share: a connection, and a chat. */
export abstract class Room<Request = never, Notice extends { type: string } = { type: string }> {
  readonly network = createStore<{ connection: Connection }>(() => ({
    connection: { status: "connecting" },
  }));
  readonly chat = createStore<{ lines: ChatLine[] }>(() => ({ lines: [] }));
  protected readonly link: Link<Request | CommonRequest, Notice>;
  private lastKey = 0;

  constructor(options: RoomOptions<Notice>) {
    this.link = new Link({
      ...options,
      onNotice: (notice) => (isChat(notice) ? this.add(notice) : this.onNotice(notice)),
      onConnection: (connection) => {
        const { status } = this.network.getState().connection;
        this.network.setState({ connection });
        if (connection.status === status) return;
        this.connectionChanged?.(connection.status === "open");
        if (connection.status === "open") void syncBlocks();
        // Another tab may have changed the cookie while this one was cut off.
        if (connection.status === "open" && status === "lost") void refreshAccount();
        if (connection.status === "ended" && endsSession(connection.reason)) loseSession(connection.reason);
      },
    });
  }

  /** The pilots of this room, this player included. */
  abstract present(): readonly NamedPilot[];
  protected abstract onNotice(notice: Notice): void;
  protected connectionChanged?(isOpen: boolean): void;

  /** Resolves to whether the line may be cleared; a refusal is written in the chat. */
  async say(text: string): Promise<boolean> {
    const refusal = await this.link.request({ type: "say", text });
    if (refusal) this.write(refusal.message);
    return !refusal;
  }

  /** Tells the host of a pilot's name, or of a line that they said here. */
  report({ id }: NamedPilot, line?: string): Promise<Refusal | null> {
    return this.link.request({ type: "report", pilot: id, line });
  }

  write(text: string): void {
    this.add({ from: null, text });
  }

  close(): void {
    this.link.close();
  }

  /** A refusal is shown as a notice. */
  protected async ask(request: Request): Promise<Refusal | null> {
    const refusal = await this.link.request(request);
    if (refusal) notify({ tone: "info", text: refusal.message });
    return refusal;
  }

  /** A recalled line may be here already, or be older than one that is. */
  private add({ from, text, saidAt }: Omit<ChatLine, "key">): void {
    const { lines } = this.chat.getState();
    const later = lines.findIndex((line) => (line.saidAt ?? 0) >= (saidAt ?? Infinity));
    if (later >= 0 && lines[later]?.saidAt === saidAt) return;
    const line = { key: ++this.lastKey, from, text, saidAt };
    this.chat.setState({ lines: lines.toSpliced(later < 0 ? Infinity : later, 0, line).slice(-MAX_LINES) });
  }
}

/** Any room, as the chat and the connection's status see it. */
export type AnyRoom = Pick<Room, "network" | "chat" | "present" | "say" | "report" | "write" | "close">;

function isChat(notice: { type: string }): notice is ChatNotice {
  return notice.type === "chat";
}
