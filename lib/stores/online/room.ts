import { createStore } from "zustand";
import type { Refusal } from "@/lib/engine/core/result";
import type { CommonNotice } from "@/lib/protocol/online/socket";
import { Link, type Connection, type LinkOptions } from "@/lib/session/online/link";
import { notify } from "../notices";

type Said = Extract<CommonNotice, { type: "chat" }>;
type Say = { type: "say"; text: string };

export interface ChatLine {
  key: number;
  /** Null for a line that only this player sees. */
  from: Said["from"] | null;
  text: string;
  saidAt?: number;
}

const LINES_KEPT = 100;

/** What the lobby, a sector and a table share: a connection, and a chat. */
export abstract class Room<Request = never, Notice extends { type: string } = { type: string }> {
  readonly line = createStore<{ connection: Connection }>(() => ({ connection: { status: "connecting" } }));
  readonly chat = createStore<{ lines: ChatLine[] }>(() => ({ lines: [] }));
  protected readonly link: Link<Request | Say, Notice>;
  private lastKey = 0;

  constructor(options: Pick<LinkOptions<Notice>, "destination" | "schema">) {
    this.link = new Link({
      ...options,
      onNotice: (notice) => (isSaid(notice) ? this.add(notice) : this.hear(notice)),
      onConnection: (connection) => {
        const { status } = this.line.getState().connection;
        this.line.setState({ connection });
        if (connection.status !== status) this.connectionChanged?.(connection.status === "open");
      },
    });
  }

  protected abstract hear(notice: Notice): void;
  protected connectionChanged?(isOpen: boolean): void;

  /** Resolves to whether the line may be cleared; a refusal is written in the chat. */
  async say(text: string): Promise<boolean> {
    const refusal = await this.link.request({ type: "say", text });
    if (refusal) this.write(refusal.message);
    return !refusal;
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
    this.chat.setState({ lines: lines.toSpliced(later < 0 ? Infinity : later, 0, line).slice(-LINES_KEPT) });
  }
}

/** Any room, as the chat and the connection's status see it. */
export type AnyRoom = Pick<Room, "line" | "chat" | "say" | "write" | "close">;

function isSaid(notice: { type: string }): notice is Said {
  return notice.type === "chat";
}
