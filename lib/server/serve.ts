import { once } from "node:events";
import { createServer, type RequestListener, type Server } from "node:http";
import type { AddressInfo } from "node:net";
import { networkInterfaces } from "node:os";

export interface App {
  /** Where the build is. */
  folder: string;
  /** Brings the build up to date. */
  prepare(): Promise<void>;
}

const EVERY_ADDRESS = ["0.0.0.0", "::"];

/** Takes the port before building, so that a busy one is reported at once. */
export async function serve(app: App, host: string, port: number): Promise<Server> {
  const server = createServer().listen(port, host);
  await once(server, "listening");
  const ready = openApp(app, host, (server.address() as AddressInfo).port);
  server.on("request", async (request, response) => (await ready)(request, response));
  await ready;
  return server;
}

async function openApp(app: App, hostname: string, port: number): Promise<RequestListener> {
  await app.prepare();
  const { default: next } = await import("next");
  const site = next({ dir: app.folder, dev: false, hostname, port });
  await site.prepare();
  return site.getRequestHandler();
}

/** Where a browser can reach the server: this machine first, then the network. */
export function addressesOf(server: Server): string[] {
  const { address, port } = server.address() as AddressInfo;
  const onNetwork = Object.values(networkInterfaces())
    .flatMap((links) => links ?? [])
    .filter((link) => link.family === "IPv4" && !link.internal)
    .map((link) => link.address);
  const hosts = EVERY_ADDRESS.includes(address) ? ["127.0.0.1", ...onNetwork] : [address];
  return hosts.map((host) => `http://${host.includes(":") ? `[${host}]` : host}:${port}`);
}
