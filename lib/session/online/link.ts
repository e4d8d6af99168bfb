import type * as z from "zod/mini";
import type { Refusal } from "@/lib/engine/core/result";
import type { Destination } from "@/lib/protocol/online/routes";
import { CLOSE, seal, SESSION_ENDINGS, type CommonNotice } from "@/lib/protocol/online/socket";
import { isRetryable, NO_SOCKET, OUT_OF_DATE } from "./api";
import { dial, type Socket } from "./dial";

export type Connection =
  | { status: "connecting" }
  /** A silent socket is kept a while, since the server may only be busy. */
  | { status: "open"; isSilent?: boolean }
  /** Keeps trying to get back. `cause` is set if waiting is unlikely to help. */
  | { status: "lost"; cause?: Refusal }
  | { status: "ended"; reason: Refusal };

export function isLive(connection: Connection): boolean {
  return connection.status === "open" && !connection.isSilent;
}

export interface LinkOptions<Notice> {
  /** Where to connect; called again for each attempt. */
  destination(): Destination;
  schema: z.ZodMiniType<Notice | CommonNotice>;
  onNotice(notice: Notice): void;
  onConnection(connection: Connection): void;
}

const FIRST_RETRY_MS = 400;
const MAX_RETRY_MS = 5000;
/** The server's heartbeat comes twice in this time. It needs no timer here, which a hidden tab would slow. */
const SILENT_MS = 4500;
/** How much longer a silent socket is given. */
const HANG_UP_MS = 6000;
/** After this many in a row a proxy is named as the cause. A stopping server fails in the same way, but only briefly. */
const MAX_BLOCKED_SOCKETS = 3;
const REPLY_TIMEOUT_MS = 15_000;

const DROPPED: Refusal = { code: "dropped", message: "The connection is down. Try again once it is back." };
const REPLACED: Refusal = { code: "replaced", message: "You are flying online in another tab." };
/** The close codes after which joining again would be wrong. */
const FINAL_CLOSES = new Map<number, Refusal>([
  [CLOSE.replaced, REPLACED],
  ...Object.entries(SESSION_ENDINGS).map(
    ([ending, { code, message }]) => [code, { code: ending, message }] as const,
  ),
]);

/** A connection to one room, which rejoins whenever its socket drops or falls silent. */
export class Link<Request, Notice extends { type: string }> {
  private socket: Socket | null = null;
  private readonly awaited = new Map<number, (refusal: Refusal | null) => void>();
  private lastRef = 0;
  private failures = 0;
  private socketsRefused = 0;
  private isSilent = false;
  private closed = false;
  /** The next attempt while there is no socket, and the watch for silence while there is one. */
  private timer: ReturnType<typeof setTimeout> | undefined;

  constructor(private readonly options: LinkOptions<Notice>) {
    void this.connect();
  }

  /** Resolves to null once the server has done it. Nothing is ever sent twice. */
  request(message: Request): Promise<Refusal | null> {
    const { socket } = this;
    if (!socket) return Promise.resolve(DROPPED);
    const ref = ++this.lastRef;
    return new Promise((resolve) => {
      const timeout = setTimeout(() => this.retry(), REPLY_TIMEOUT_MS);
      this.awaited.set(ref, (refusal) => {
        clearTimeout(timeout);
        this.awaited.delete(ref);
        resolve(refusal);
      });
      socket.send(seal(message, ref));
    });
  }

  /** Sends without waiting for a reply, for messages that may be lost. */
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
    this.socketsRefused =
      !dialled.ok && dialled.refusal.code === NO_SOCKET.code ? this.socketsRefused + 1 : 0;
    if (!dialled.ok) return isRetryable(dialled.refusal) ? this.retry() : this.end(dialled.refusal);
    this.socket = dialled.value;
    this.socket.listen(
      (message) => this.receive(message),
      (code) => {
        const reason = FINAL_CLOSES.get(code);
        return reason ? this.end(reason) : this.retry();
      },
      () => this.heard(),
    );
    this.heard();
    this.options.onConnection({ status: "open" });
  }

  private heard(): void {
    clearTimeout(this.timer);
    this.timer = setTimeout(() => {
      this.timer = setTimeout(() => this.retry(), HANG_UP_MS);
      this.setSilent(true);
    }, SILENT_MS);
    if (this.isSilent) this.setSilent(false);
  }

  private setSilent(isSilent: boolean): void {
    this.isSilent = isSilent;
    this.options.onConnection({ status: "open", isSilent });
  }

  private receive(message: unknown): void {
    this.heard();
    const notice = this.options.schema.safeParse(message).data;
    if (!notice) return this.end(OUT_OF_DATE);
    this.failures = 0;
    if (!isReply(notice)) this.options.onNotice(notice as Notice);
    else if (notice.ref !== null) this.awaited.get(notice.ref)?.(notice.refusal);
  }

  private retry(): void {
    this.hangUp();
    const longest = Math.min(MAX_RETRY_MS, FIRST_RETRY_MS * 2 ** this.failures++);
    // Spread out, so that a restarted server is not met by everyone at once.
    this.timer = setTimeout(() => void this.connect(), (longest * (1 + Math.random())) / 2);
    const cause = this.socketsRefused >= MAX_BLOCKED_SOCKETS ? NO_SOCKET : undefined;
    this.options.onConnection({ status: "lost", cause });
  }

  private end(reason: Refusal): void {
    this.close();
    this.options.onConnection({ status: "ended", reason });
  }

  private hangUp(): void {
    clearTimeout(this.timer);
    this.socket?.close();
    this.socket = null;
    this.isSilent = false;
    for (const answer of this.awaited.values()) answer(DROPPED);
  }
}

function isReply(notice: { type: string }): notice is Extract<CommonNotice, { type: "reply" }> {
  return notice.type === "reply";
}
