import type * as z from "zod/mini";
import type { Refusal } from "@/lib/engine/core/result";
import type { Destination } from "@/lib/protocol/online/routes";
import { CLOSE, seal, type CommonNotice } from "@/lib/protocol/online/socket";
import { isPassing, OUT_OF_DATE } from "./api";
import { dial, type Socket } from "./dial";

/** `lost` keeps trying to get back; `ended` has stopped. */
export type Connection = { status: "connecting" | "open" | "lost" } | { status: "ended"; reason: Refusal };

export interface LinkOptions<Notice> {
  /** Asked again on every attempt. */
  destination(): Destination;
  schema: z.ZodMiniType<Notice | CommonNotice>;
  onNotice(notice: Notice): void;
  onConnection(connection: Connection): void;
}

const FIRST_RETRY_MS = 400;
const LONGEST_RETRY_MS = 5000;
const PING_MS = 15_000;
const REPLY_MS = 15_000;

const DROPPED: Refusal = { code: "dropped", message: "The connection is down. Try again once it is back." };
const REPLACED: Refusal = { code: "replaced", message: "You are flying online in another tab." };

/** A place in one room, which joins again whenever its socket drops or falls silent. */
export class Link<Request, Notice extends { type: string }> {
  private socket: Socket | null = null;
  private readonly awaited = new Map<number, (refusal: Refusal | null) => void>();
  private lastRef = 0;
  private failures = 0;
  private closed = false;
  /** The next attempt while there is no socket, and the next ping while there is one. */
  private timer: ReturnType<typeof setTimeout> | undefined;

  constructor(private readonly options: LinkOptions<Notice>) {
    void this.connect();
  }

  /** Resolves to null once the server has done it. Nothing is ever sent twice. */
  request(message: Request | { type: "ping" }): Promise<Refusal | null> {
    const { socket } = this;
    if (!socket) return Promise.resolve(DROPPED);
    const ref = ++this.lastRef;
    return new Promise((resolve) => {
      const overdue = setTimeout(() => this.retry(), REPLY_MS);
      this.awaited.set(ref, (refusal) => {
        clearTimeout(overdue);
        this.awaited.delete(ref);
        resolve(refusal);
      });
      socket.send(seal(message, ref));
    });
  }

  /** For a message that the next one makes up for, if it is lost. */
  post(message: Request): void {
    this.socket?.send(seal(message));
  }

  close(): void {
    this.closed = true;
    this.hangUp();
  }

  private async connect(): Promise<void> {
    const dialled = await dial(this.options.destination());
    if (this.closed) return dialled.ok ? dialled.value.close() : undefined;
    if (!dialled.ok) return isPassing(dialled.refusal) ? this.retry() : this.end(dialled.refusal);
    this.socket = dialled.value;
    this.socket.listen(
      (message) => this.receive(message),
      (code) => (code === CLOSE.replaced ? this.end(REPLACED) : this.retry()),
    );
    this.timer = setInterval(() => void this.request({ type: "ping" }), PING_MS);
    this.options.onConnection({ status: "open" });
  }

  private receive(message: unknown): void {
    const notice = this.options.schema.safeParse(message).data;
    if (!notice) return this.end(OUT_OF_DATE);
    this.failures = 0;
    if (!isReply(notice)) this.options.onNotice(notice as Notice);
    else if (notice.ref !== null) this.awaited.get(notice.ref)?.(notice.refusal);
  }

  private retry(): void {
    this.hangUp();
    const longest = Math.min(LONGEST_RETRY_MS, FIRST_RETRY_MS * 2 ** this.failures++);
    // Spread out, so that a restarted server is not met by everyone at once.
    this.timer = setTimeout(() => void this.connect(), (longest * (1 + Math.random())) / 2);
    this.options.onConnection({ status: "lost" });
  }

  private end(reason: Refusal): void {
    this.close();
    this.options.onConnection({ status: "ended", reason });
  }

  private hangUp(): void {
    clearTimeout(this.timer);
    this.socket?.close();
    this.socket = null;
    for (const answer of this.awaited.values()) answer(DROPPED);
  }
}

function isReply(notice: { type: string }): notice is Extract<CommonNotice, { type: "reply" }> {
  return notice.type === "reply";
}
