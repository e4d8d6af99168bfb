import { once } from "node:events";
import { connect, createServer, type AddressInfo, type Socket } from "node:net";

/** Stands between a client and a server of the test's own, on loopback, and fails as a network does. */
export class Relay {
  /** The server's URL, by way of this relay. */
  url = "";
  /** Cuts each connection that sends this. */
  cutsAt: RegExp | null = null;
  private state: "open" | "cut" | "silent" = "open";
  private readonly sockets = new Set<Socket>();
  private readonly server = createServer((near) => this.carry(near));

  private constructor(private readonly port: number) {}

  static async to(url: string) {
    const { port } = new URL(url);
    const relay = new Relay(Number(port));
    await once(relay.server.listen(0, "127.0.0.1"), "listening");
    relay.url = url.replace(`:${port}`, `:${(relay.server.address() as AddressInfo).port}`);
    return relay;
  }

  /** Both ends see their connections close, and new ones too. */
  cut() {
    this.state = "cut";
    for (const socket of this.sockets) socket.destroy();
  }

  /** Nothing gets through, and neither end is told. */
  silence() {
    this.state = "silent";
    for (const socket of this.sockets) socket.pause();
  }

  mend() {
    this.state = "open";
    for (const socket of this.sockets) socket.resume();
  }

  close() {
    this.cut();
    this.server.close();
  }

  private carry(near: Socket) {
    if (this.state === "cut") return near.destroy();
    const far = connect(this.port, "127.0.0.1");
    for (const [from, to] of [
      [near, far],
      [far, near],
    ] as const) {
      this.sockets.add(from.setNoDelay());
      from.on("data", (data) =>
        from === near && this.cutsAt?.test(String(data)) ? from.destroy() : to.write(data),
      );
      from.on("error", () => {});
      from.on("close", () => {
        this.sockets.delete(from);
        to.end();
      });
      if (this.state === "silent") from.pause();
    }
  }
}
