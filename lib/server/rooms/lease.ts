import { and, eq, lt, ne, sql } from "drizzle-orm";
import type { Logger } from "pino";
import { at } from "@/lib/engine/core/list";
import { createId, type Database } from "../db/database";
import { openPool } from "../db/postgres";
import { processes, roomClaims } from "../db/schema";

const RENEW_MS = 1000;
/** Counted in renewals and not in time, so that a process which was only busy keeps its rooms. */
const MAX_MISSED = 4;
/** By then a process that is cut off has closed its rooms. */
const EXPIRED = lt(processes.renewedAt, sql`now() - interval '6 seconds'`);
/** Its own connections, so that renewing never queues behind games, and soon gives up on a dead one. */
const POOL = { max: 3, connectionTimeoutMillis: 4000, query_timeout: 4000 };

/**
 * This process's right to its rooms, among several. It is kept in PostgreSQL, since a room is of no use without the
 * database, and Redis may come back empty.
 */
export class Lease {
  readonly processId = createId();
  /** Called when other processes may take this one's rooms. */
  onLost: () => void = () => {};
  private missed = 0;
  private timer: NodeJS.Timeout | undefined;

  private constructor(
    private readonly database: Database,
    private readonly log: Logger,
  ) {}

  static async take(databaseUrl: string, log: Logger): Promise<Lease> {
    const lease = new Lease(openPool(databaseUrl, log, POOL), log);
    await lease.register();
    lease.timer = setInterval(() => lease.tick(), RENEW_MS);
    return lease;
  }

  get isHeld(): boolean {
    return this.missed <= MAX_MISSED;
  }

  /** Takes the room unless a live process has it, and gives the process that has it now. */
  async claim(roomId: string): Promise<string> {
    const rows = await this.database.db
      .insert(roomClaims)
      .values({ roomId, processId: this.processId })
      .onConflictDoUpdate({ target: roomClaims.roomId, set: { roomId } })
      .returning();
    return at(rows, 0).processId;
  }

  async release(roomId: string): Promise<void> {
    await this.database.db
      .delete(roomClaims)
      .where(and(eq(roomClaims.roomId, roomId), eq(roomClaims.processId, this.processId)));
  }

  async roomsElsewhere(): Promise<Set<string>> {
    const rows = await this.database.db
      .select()
      .from(roomClaims)
      .where(ne(roomClaims.processId, this.processId));
    return new Set(rows.map(({ roomId }) => roomId));
  }

  /** Frees every room at once. */
  async end(): Promise<void> {
    clearInterval(this.timer);
    await this.database.db
      .delete(processes)
      .where(eq(processes.id, this.processId))
      .catch((err: unknown) => this.log.warn({ err }, "the lease is left to expire"));
    await this.database.close();
  }

  private tick(): void {
    if (this.missed++ === MAX_MISSED) this.lose();
    this.renew().catch((err: unknown) => this.log.debug({ err }, "the lease was not renewed"));
  }

  private async renew(): Promise<void> {
    const { db } = this.database;
    const renewed = await db
      .update(processes)
      .set({ renewedAt: sql`now()` })
      .where(eq(processes.id, this.processId))
      .returning();
    if (renewed.length === 0) {
      if (this.isHeld) this.lose();
      await this.register();
    }
    if (!this.isHeld) this.log.info("the lease is held again");
    this.missed = 0;
    await db.delete(processes).where(EXPIRED);
  }

  private async register(): Promise<void> {
    await this.database.db.insert(processes).values({ id: this.processId }).onConflictDoNothing();
  }

  private lose(): void {
    this.missed = MAX_MISSED + 1;
    this.log.error("the lease on this process's rooms ran out; closing them");
    this.onLost();
  }
}
