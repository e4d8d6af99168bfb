import { STATUS_CODES, type IncomingMessage, type ServerResponse } from "node:http";
import type { Duplex } from "node:stream";
import { setTimeout as pause } from "node:timers/promises";
import type { Logger } from "pino";
import { LIMITS } from "@/lib/protocol/online/limits";
import { API_PATH, ONLINE_PATH, ROUTES, type RouteName } from "@/lib/protocol/online/routes";
import { prepareEmbedded } from "./db/open";
import { addressOf, checkOrigin, hasSessionCookie, readJson, sendJson } from "./http/request";
import type { Online } from "./online";
import { parseOrRefuse, FAULT, Refused, SIGNED_OUT } from "./refused";
import type { OnlineSettings } from "./settings";

const HEALTH_PATH = `${ONLINE_PATH}/health`;
const HEALTH_MS = 3000;
const STOPPING = new Refused("unavailable", "The server is stopping.", 503);

function routeAt(path: string): RouteName {
  const name = path.slice(API_PATH.length + 1);
  if (path.startsWith(`${API_PATH}/`)) {
    if (Object.hasOwn(ROUTES, name)) return name as RouteName;
  } else if (new RegExp(`^${ONLINE_PATH}/v\\d+/`).test(path)) {
    throw new Refused("outdated", "This page and the server are different versions. Reload the page.", 410);
  }
  throw new Refused("no-route", "There is nothing at this address.", 404);
}

/** Checks every request under `ONLINE_PATH`, and opens the database and rooms on first use. */
export class Gateway {
  private online: Promise<Online> | null = null;
  private state: "idle" | "open" | "failed" | "stopping" = "idle";

  constructor(
    private readonly root: string,
    private readonly settings: OnlineSettings,
    private readonly log: Logger,
    private readonly inviteOrigin: () => string | null,
  ) {}

  /** Loads the code ahead of the first online visitor. The embedded database stays shut until then. */
  async prepare(): Promise<void> {
    // Solo play needs none of it, and an online visitor is told if it still fails.
    await Promise.all([prepareEmbedded(this.root), import("./online")]).catch((err: unknown) =>
      this.log.warn({ err }, "online play could not be prepared"),
    );
  }

  /** A failure is not remembered: the next call tries again. */
  open(): Promise<Online> {
    this.online ??= import("./online")
      .then(({ openOnline }) => openOnline(this.root, this.settings, this.log))
      .then(
        (online) => {
          if (this.state !== "stopping") this.state = "open";
          return online;
        },
        (error: unknown) => {
          this.online = null;
          if (this.state !== "stopping") this.state = "failed";
          throw error;
        },
      );
    return this.online;
  }

  async request(request: IncomingMessage, response: ServerResponse): Promise<void> {
    const { pathname, searchParams } = new URL(request.url ?? "", "http://server");
    try {
      if (this.state === "stopping") throw STOPPING;
      const answer =
        pathname === HEALTH_PATH
          ? this.health()
          : this.answer(routeAt(pathname), searchParams, request, response);
      sendJson(response, 200, await answer);
    } catch (err) {
      const { status, refusal } = err instanceof Refused ? err : FAULT;
      if (err instanceof Refused) this.log.debug({ path: pathname, code: refusal.code }, "request refused");
      else this.log.error({ err, path: pathname }, "request failed");
      sendJson(response, status, refusal);
    }
  }

  async upgrade(request: IncomingMessage, socket: Duplex, head: Buffer): Promise<void> {
    try {
      checkOrigin(request, this.settings);
      if (!hasSessionCookie(request)) throw SIGNED_OUT;
      // A socket follows a reservation, so there is never cause to open the database for one.
      if (this.state !== "open") throw STOPPING;
      (await this.open()).upgrade(request, socket, head);
    } catch (error) {
      const { status } = error instanceof Refused ? error : FAULT;
      socket.end(`HTTP/1.1 ${status} ${STATUS_CODES[status]}\r\nConnection: close\r\n\r\n`, () =>
        socket.destroy(),
      );
    }
  }

  async close(): Promise<void> {
    this.state = "stopping";
    const online = await this.online?.catch(() => null);
    await online?.close();
  }

  private async answer(
    name: RouteName,
    query: URLSearchParams,
    request: IncomingMessage,
    response: ServerResponse,
  ): Promise<unknown> {
    const { method, input: schema } = ROUTES[name];
    if (request.method !== method) throw new Refused("wrong-method", `This route takes a ${method}.`, 405);
    checkOrigin(request, this.settings);
    const mostBytes = name === "post-daily" ? LIMITS.dailyBytes : LIMITS.messageBytes;
    const input = parseOrRefuse<unknown>(
      schema,
      method === "GET" ? Object.fromEntries(query) : await readJson(request, mostBytes),
    );
    if (name === "info") return { inviteOrigin: this.inviteOrigin() };
    if (name === "account" && !hasSessionCookie(request)) return { account: null };

    const online = await this.open().catch((err: unknown) => {
      this.log.error({ err }, "online play could not start");
      if (err instanceof Refused) throw err;
      throw new Refused("unavailable", "The server could not open its database. Its log says why.", 503);
    });
    const jar = {
      header: request.headers.cookie,
      userAgent: request.headers["user-agent"],
      set: (cookies: string[]) => response.setHeader("Set-Cookie", cookies),
    };
    return online.call(name, input, jar, addressOf(request, this.settings));
  }

  private async health(): Promise<object> {
    if (this.state === "idle") return { status: "ok", database: "idle" };
    const check = async (): Promise<boolean> => {
      await (await this.open()).checkHealth();
      return true;
    };
    const isWell = await Promise.race([check().catch(() => false), pause(HEALTH_MS, false, { ref: false })]);
    if (!isWell) throw new Refused("unhealthy", "The database or Redis does not answer.", 503);
    return { status: "ok", database: "open" };
  }
}
