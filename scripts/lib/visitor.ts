// A player without a browser, for tests and the load bench.
import { Client, type Room, type SeatReservation } from "colyseus.js";
import { parse } from "@/lib/engine/core/parse";
import { unwrap, type Refusal } from "@/lib/engine/core/result";
import {
  API_PATH,
  ONLINE_PATH,
  ROUTES,
  type AnswerOf,
  type Destination,
  type InputOf,
  type RouteName,
} from "@/lib/protocol/online/routes";
import { CHANNEL, seal, type CommonNotice } from "@/lib/protocol/online/socket";

let visitors = 0;

export class Visitor {
  cookie = "";
  userAgent = "";
  /** Its own, so that a server run with `--proxies 1` counts each visitor's sign-ins apart. */
  address = `visitor-${++visitors}`;

  constructor(public origin: string) {}

  /** Rejects with an error that has the refusal's `code` and the `status`. */
  async call<R extends RouteName>(name: R, input: InputOf<R>): Promise<AnswerOf<R>> {
    const { method, answer } = ROUTES[name];
    const query = method === "GET" ? `?${new URLSearchParams(input as Record<string, string>)}` : "";
    const response = await fetch(`${this.origin}${API_PATH}/${name}${query}`, {
      method,
      headers: {
        cookie: this.cookie,
        origin: this.origin,
        "user-agent": this.userAgent,
        "x-forwarded-for": this.address,
      },
      body: method === "POST" ? JSON.stringify(input) : undefined,
    });
    this.cookie = response.headers.getSetCookie()[0]?.split(";")[0] ?? this.cookie;
    const body = await response.json();
    if (!response.ok)
      throw Object.assign(new Error(body.message), { code: body.code, status: response.status });
    return unwrap(parse<unknown>(answer, body)) as AnswerOf<R>;
  }

  async join<Notice>(destination: Destination, listener: (notice: Notice) => void): Promise<Link> {
    return this.connect(await this.call("join", destination), (notice) => listener(notice as Notice));
  }

  async connect(reservation: AnswerOf<"join">, listener: (notice: unknown) => void): Promise<Link> {
    const client = new Client(this.origin + ONLINE_PATH, { headers: { cookie: this.cookie } });
    const room = await client.consumeSeatReservation(reservation as unknown as SeatReservation);
    return new Link(room, listener);
  }
}

const CLOSED: Refusal = { code: "closed", message: "The socket closed before the reply came." };

export class Link {
  /** Resolves to the socket's close code. */
  readonly closed: Promise<number>;
  private refs = 0;
  private readonly awaited = new Map<number | null, (refusal: Refusal | null) => void>();

  constructor(
    readonly room: Room,
    listener: (notice: unknown) => void,
  ) {
    this.closed = new Promise((resolve) => room.onLeave(resolve));
    room.onMessage(CHANNEL, (notice: CommonNotice) => {
      listener(notice);
      if (notice.type !== "reply") return;
      this.awaited.get(notice.ref)?.(notice.refusal);
      this.awaited.delete(notice.ref);
    });
  }

  /** Resolves to null once the server has done it. */
  ask(message: unknown): Promise<Refusal | null> {
    const ref = this.refs++;
    const reply = new Promise<Refusal | null>((resolve) => this.awaited.set(ref, resolve));
    this.room.sendBytes(CHANNEL, seal(message, ref));
    return Promise.race([reply, this.closed.then(() => CLOSED)]);
  }

  async leave(): Promise<void> {
    this.room.connection.close();
    await this.closed;
  }
}
