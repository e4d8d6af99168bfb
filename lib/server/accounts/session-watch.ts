import type { Presence } from "@colyseus/core";
import { sql } from "drizzle-orm";
import type { Logger } from "pino";
import { at } from "@/lib/engine/core/list";
import type { NamedPilot } from "@/lib/protocol/online/pilot";
import type { SessionEnding } from "@/lib/protocol/online/socket";
import { session } from "../db/auth-schema";
import type { Db } from "../db/database";
import { pilots } from "../db/schema";
import { repeat } from "../repeat";
import type { OnlineSettings } from "../settings";

const TOPIC = "sessions";

/** Published to name a pilot whose sockets must be checked now, and the reason to give any that are closed. */
interface Hint {
  pilotId: string;
  ending: SessionEnding;
  /** A session that was swapped for a new one in the same browser. */
  renewed?: string;
}

interface Holder {
  pilot: NamedPilot;
}

interface WatchedSocket {
  sessionId: string;
  /** Null asks the client to join again. */
  close(ending: SessionEnding | null): void;
  rename(name: string): void;
}

/**
 * Keeps this process's sockets in step with their accounts. The database decides: a hint from any process brings a
 * check forward, and a timer catches whatever came with no hint, such as a ban or a sign-out while Redis was down.
 */
export class SessionWatch {
  private readonly sockets = new Map<Holder, WatchedSocket>();
  private readonly requests = new Set<Promise<unknown>>();

  constructor(
    private readonly db: Db,
    private readonly presence: Presence,
    private readonly log: Logger,
  ) {}

  /** Resolves to the function that stops it. */
  async start({ times }: OnlineSettings): Promise<() => void> {
    await this.presence.subscribe(TOPIC, (hint: Hint) => void this.follow(hint));
    const pace = { firstMs: times.sessionCheck, pauseMs: times.sessionCheck };
    return repeat("the check of sessions", () => this.check(), pace, this.log);
  }

  add(holder: Holder, socket: WatchedSocket): void {
    this.sockets.set(holder, socket);
  }

  remove(holder: Holder): void {
    this.sockets.delete(holder);
  }

  /** A request may end a session some time before it says why, so a check with no hint waits for those under way. */
  during<T>(request: Promise<T>): Promise<T> {
    this.requests.add(request);
    return request.finally(() => this.requests.delete(request));
  }

  /** Resolves once this process has acted on it. */
  async announce(hint: Hint): Promise<void> {
    await this.follow(hint);
    this.presence.publish(TOPIC, hint);
  }

  async check(hint?: Hint): Promise<void> {
    const watched = [...this.sockets].filter(([{ pilot }]) => !hint || pilot.id === hint.pilotId);
    if (watched.length === 0) return;
    const held = JSON.stringify(
      watched.map(([{ pilot }, { sessionId }], index) => ({
        index,
        session: sessionId,
        id: pilot.id,
        name: pilot.name,
      })),
    );
    const isOver = sql<boolean>`coalesce(${session.expiresAt} < now(), true)`;
    const changed = await this.db
      .select({
        index: sql<number>`held.index`,
        isOver,
        userId: pilots.userId,
        isBanned: pilots.isBanned,
        name: pilots.name,
      })
      .from(
        sql`json_to_recordset(${held}::text::json) as held(index integer, session text, id text, name text)`,
      )
      .leftJoin(session, sql`${session.id} = held.session`)
      .leftJoin(pilots, sql`${pilots.id} = held.id`)
      .where(sql`${isOver} or ${pilots.isBanned} or ${pilots.name} <> held.name`);

    if (!hint && changed.length > 0) await Promise.allSettled(this.requests);
    for (const { index, isOver, userId, isBanned, name } of changed) {
      const [holder, socket] = at(watched, index);
      if (!this.sockets.has(holder)) continue;
      if (!userId || !name) socket.close("deleted");
      else if (isBanned) socket.close("banned");
      else if (isOver)
        socket.close(socket.sessionId === hint?.renewed ? null : (hint?.ending ?? "session-ended"));
      else socket.rename(name);
    }
  }

  private follow(hint: Hint): Promise<void> {
    return this.check(hint).catch((err: unknown) => this.log.error({ err }, "the check of sessions failed"));
  }
}
