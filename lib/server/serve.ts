import { once } from "node:events";
import { createServer, type IncomingMessage, type RequestListener, type Server } from "node:http";
import type { AddressInfo } from "node:net";
import { networkInterfaces } from "node:os";
import { setTimeout as pause } from "node:timers/promises";
import type { Logger } from "pino";
import { messageOf } from "@/lib/engine/core/parse";
import { correctCardPath } from "@/lib/protocol/card-address";
import { ONLINE_PATH } from "@/lib/protocol/online/routes";
import { Gateway } from "./gateway";
import { guardPages } from "./http/page-guard";
import { setSecurityHeaders } from "./http/security-headers";
import type { OnlineSettings } from "./settings";

export interface App {
  /** The package's folder, which holds the build and the migrations. */
  folder: string;
  /** Brings the build up to date. */
  prepare(): Promise<void>;
}

export interface ServeSettings extends OnlineSettings {
  host: string;
  port: number;
  /** `none` serves online play alone. */
  pages: "built" | "dev" | "none";
}

export interface Running {
  addresses: string[];
  gateway: Gateway;
  close(): Promise<void>;
}

/** Longer than proxies keep an idle connection, so that they never send on one as it closes. */
const KEEP_ALIVE_MS = 75_000;
/** Whatever is still stuck by then is cut off, which loses nothing that was acknowledged. */
const STOPPING_MS = 10_000;

function isOnline({ url = "" }: IncomingMessage): boolean {
  return url.startsWith(`${ONLINE_PATH}/`);
}

/** Takes the port before building, so that a busy one is reported at once. */
export async function serve(app: App, settings: ServeSettings, log: Logger): Promise<Running> {
  const server = createServer({ keepAliveTimeout: KEEP_ALIVE_MS }).listen(settings.port, settings.host);
  await once(server, "listening");
  const gateway = new Gateway(
    app.folder,
    settings,
    log,
    () => settings.publicUrl ?? networkAddressOf(server),
  );
  // Never listens. Next attaches hot reload to it, and would otherwise close every socket that isn't its own.
  const hotReload = createServer();
  const { port } = server.address() as AddressInfo;
  const pages = checkServices(gateway, settings).then(() => openPages(app, settings, port, hotReload));
  const isDev = settings.pages === "dev";

  server.on("request", async (request, response) => {
    setSecurityHeaders(request, response, { isDev, publicUrl: settings.publicUrl });
    const location = correctCardPath(request.url?.split("?")[0] ?? "");
    if (location) response.writeHead(308, { location }).end();
    else if (isOnline(request)) await gateway.request(request, response);
    else (await pages)(request, response);
  });
  server.on("upgrade", (request, socket, head) => {
    socket.on("error", () => socket.destroy());
    if (isOnline(request)) void gateway.upgrade(request, socket, head);
    else if (!isDev || !hotReload.emit("upgrade", request, socket, head)) socket.destroy();
  });

  const close = async (): Promise<void> => {
    server.close();
    const isLate = await Promise.race([gateway.close(), pause(STOPPING_MS, true, { ref: false })]);
    server.closeAllConnections();
    if (isLate) throw new Error(`Online play was still busy after ${STOPPING_MS / 1000} seconds.`);
  };
  try {
    await pages;
  } catch (error) {
    await close();
    throw error;
  }
  return { addresses: addressesOf(server), gateway, close };
}

/** PostgreSQL or Redis could not be used. */
export class ServiceError extends Error {}

/** Whoever names a database should hear at once if it is wrong. The embedded one waits until it is wanted. */
async function checkServices(gateway: Gateway, { databaseUrl }: ServeSettings): Promise<void> {
  if (!databaseUrl) return gateway.prepare();
  await gateway.open().catch((error: unknown) => {
    throw new ServiceError(`Cannot start online play. ${messageOf(error)}`);
  });
}

async function openPages(
  app: App,
  { pages, host }: ServeSettings,
  port: number,
  httpServer: Server,
): Promise<RequestListener> {
  if (pages === "none") return (_request, response) => response.writeHead(404).end();
  if (pages === "built") await app.prepare();
  const { default: next } = await import("next");
  const site = next({ dir: app.folder, dev: pages === "dev", hostname: host, port, httpServer });
  await site.prepare();
  // The development server has routes of its own that take a POST.
  return pages === "dev" ? site.getRequestHandler() : guardPages(site.getRequestHandler());
}

const EVERY_ADDRESS = ["0.0.0.0", "::"];
/** Containers, virtual machines and tunnels have addresses too, which a friend on the same Wi-Fi can't reach. */
const VIRTUAL_LINK = /^(docker|br-|veth|virbr|vmnet|vboxnet|vEthernet|utun|tun)/i;

/** Where a browser can reach the server: this machine first, then the network, likeliest first. */
function addressesOf(server: Server): string[] {
  const { address, port } = server.address() as AddressInfo;
  const onNetwork = Object.entries(networkInterfaces())
    .sort(([a], [b]) => Number(VIRTUAL_LINK.test(a)) - Number(VIRTUAL_LINK.test(b)))
    .flatMap(([, links]) => links ?? [])
    .filter((link) => link.family === "IPv4" && !link.internal)
    .map((link) => link.address);
  const hosts = EVERY_ADDRESS.includes(address) ? ["127.0.0.1", ...onNetwork] : [address];
  return hosts.map((host) => `http://${host.includes(":") ? `[${host}]` : host}:${port}`);
}

function networkAddressOf(server: Server): string | null {
  return addressesOf(server).find((address) => !/^http:\/\/(127\.|\[::1\])/.test(address)) ?? null;
}
