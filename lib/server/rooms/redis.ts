import { setTimeout as pause } from "node:timers/promises";
import { LocalPresence } from "@colyseus/core";
import { Redis, type RedisOptions } from "ioredis";
import type { Logger } from "pino";
import * as z from "zod/mini";
import { messageOf, parseJson } from "@/lib/engine/core/parse";
import { createId } from "../db/database";
import { parseOrRefuse, valueOrRefuse } from "../refused";

const STREAM = "tesseract-arena:news";
const CHANNEL = "tesseract-arena:live";
/** Topics that are dropped rather than delivered late: the census, and requests for seats with their answers. */
const PERISHABLE = /^(census$|seats:|ipc:)/;
/** How much news waits for a process that is cut off, both in Redis and on its way there. */
const BACKLOG = 10_000;
const PULSE_MS = 1000;

const OPTIONS: RedisOptions = {
  retryStrategy: () => 250,
  connectTimeout: 3000,
  // Each connection is asked something every pulse, so a longer silence is a cut.
  socketTimeout: 4000,
  // A command waits out an outage, however long.
  maxRetriesPerRequest: null,
};

const postSchema = z.object({ from: z.string(), topic: z.string(), data: z.unknown() });

/**
 * Carries what is published in this process to the others. Nothing depends on what Redis holds, and listeners in
 * this process hear everything without it. News goes by a stream, so a process that was cut off catches up.
 */
export class RedisPresence extends LocalPresence {
  private readonly id = createId();
  private readonly writer: Redis;
  private readonly listener: Redis;
  private readonly reader: Redis;
  private unsent = 0;
  private isClosed = false;

  private constructor(
    url: string,
    private readonly log: Logger,
  ) {
    super();
    this.writer = new Redis(url, OPTIONS);
    this.listener = new Redis(url, OPTIONS);
    this.reader = new Redis(url, OPTIONS);
  }

  static async connect(url: string, log: Logger): Promise<RedisPresence> {
    const presence = new RedisPresence(url, log);
    await new Promise<void>((resolve, reject) => {
      for (const connection of presence.connections) connection.on("error", reject);
      presence.start().then(resolve, reject);
    }).catch(({ message, code }: NodeJS.ErrnoException) => {
      presence.shutdown();
      throw new Error(`Redis at REDIS_URL: ${message || code}.`);
    });
    return presence;
  }

  override publish(topic: string, data: unknown): this {
    const post = JSON.stringify({ from: this.id, topic, data });
    if (!PERISHABLE.test(topic)) void this.append(post);
    else if (isReady(this.writer)) this.writer.publish(CHANNEL, post).catch((error) => this.logLoss(error));
    return super.publish(topic, data);
  }

  /** Rejects, or never settles, unless Redis answers. */
  async check(): Promise<void> {
    if (!this.connections.every(isReady)) throw new Error("Redis is not connected.");
    await this.writer.ping();
  }

  override shutdown(): void {
    this.isClosed = true;
    for (const connection of this.connections) connection.disconnect();
  }

  private get connections(): Redis[] {
    return [this.writer, this.listener, this.reader];
  }

  private async start(): Promise<void> {
    this.listener.on("message", (_channel, post: string) => this.deliver(post));
    const [[latest]] = await Promise.all([
      this.reader.xrevrange(STREAM, "+", "-", "COUNT", 1),
      this.listener.subscribe(CHANNEL),
      this.writer.ping(),
    ]);
    void this.readNews(latest?.[0] ?? "0");
    void this.watch();
  }

  private async append(post: string): Promise<void> {
    if (this.unsent >= BACKLOG) return this.logLoss("Too much is waiting for Redis.");
    this.unsent++;
    await this.writer
      .xadd(STREAM, "MAXLEN", "~", BACKLOG, "*", "post", post)
      .catch((error) => this.logLoss(error));
    this.unsent--;
  }

  /** Entries are numbered by the time, so `after` still holds when Redis comes back empty. */
  private async readNews(after: string): Promise<void> {
    while (!this.isClosed) {
      const found = await this.reader.xread("BLOCK", PULSE_MS, "STREAMS", STREAM, after).catch((error) => {
        this.logLoss(error);
        return pause(PULSE_MS, null, { ref: false });
      });
      for (const [id, [, post = ""]] of found?.[0]?.[1] ?? []) {
        after = id;
        this.deliver(post);
      }
    }
  }

  private async watch(): Promise<void> {
    for (let wasUp = true; !this.isClosed; await pause(PULSE_MS, null, { ref: false })) {
      const isUp = this.connections.every(isReady);
      if (wasUp && !isUp) this.log.error("Redis connection lost");
      if (isUp && !wasUp) this.log.info("Redis is back");
      wasUp = isUp;
      // A ping that fails shows in the connection's status.
      for (const idle of [this.writer, this.listener].filter(isReady)) idle.ping().catch(() => {});
    }
  }

  private deliver(post: string): void {
    try {
      const { from, topic, data } = parseOrRefuse(postSchema, valueOrRefuse(parseJson(post)));
      if (from !== this.id) super.publish(topic, data);
    } catch (error) {
      this.logLoss(error);
    }
  }

  private logLoss(cause: unknown): void {
    if (!this.isClosed) this.log.error({ cause: messageOf(cause) }, "a message between processes failed");
  }
}

function isReady({ status }: Redis): boolean {
  return status === "ready";
}
